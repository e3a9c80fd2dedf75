#!/usr/bin/env bash
regionlens-cli --profile prod shell <<<"create 'visits', 'v'"
