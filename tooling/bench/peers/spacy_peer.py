"""spaCy's small English pipeline, speaking the protocol of ../src/contender.ts. It finds no chains."""

import base64
import json
import sys
import time

import spacy

nlp = spacy.load("en_core_web_sm")
for line in sys.stdin:
    nlp(base64.b64decode(line).decode("utf-8"))
    print(json.dumps({"cpu": time.process_time()}), flush=True)
