#!/usr/bin/env bash
printf '%s\n' phone,callee,time,minutes '13800138000,13900139000,2021-03-05 19:41:00,24' >calls.csv
regionlens-cli import calls calls.csv --design resources/designs/calls.yaml
regionlens-cli shell <<<"create_namespace 'shop'; create 'shop:people', 'f'"
