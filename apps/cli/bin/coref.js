#!/usr/bin/env node
import "../dist/coref.js";
