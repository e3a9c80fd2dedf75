#!/usr/bin/env bash
echo "create 'visits', 'v'" >setup.rb
