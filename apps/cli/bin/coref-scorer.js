#!/usr/bin/env node
import "../dist/coref-scorer.js";
