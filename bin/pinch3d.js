#!/usr/bin/env node
import '../lib/tools/cli/main.js';
