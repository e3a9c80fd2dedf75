#!/usr/bin/env bash
regionlens-cli shell <<<"create 'calls', 'c'; put 'calls', 'row', 'c:minutes', '5'"
