#!/usr/bin/env bash
printf '%s\n' id,user,amount 1001,ann,25 1002,bo,140 >orders.csv
