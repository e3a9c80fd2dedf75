#!/usr/bin/env bash
printf '%s\n' id,page,user 1,/,ann 2,/cart,bo >visits.csv
printf '%s\n' 'version: 1' 'family: cf' 'data: {table: sample}' "fields: [{name: id, column: HBASE_ROW_KEY}, user]" \
    'key: [{text: user}, {literal: _}, {text: id}]' >by-user.yaml
printf '%s\n' name,phone 张三,13800138000 | iconv -t GB18030 >old.csv
printf '%s\n' id,user,amount 1001,ann,25 >orders.csv
echo '{"id": "1002", "count": 2, "price": 19.90, "placed": "2021-03-05 10:00"}' | gzip >orders.jsonl.gz
printf '017_a\t13900139000\t24\t1614938460000\n' >calls.tsv
printf '%s\n' phone,callee,time,minutes '13800138000,13900139000,2021-03-05 19:41:00,24' >calls.csv
printf '13800138000\t2021-03-06 08:00:00\tChengdu\t3\n' >more.tsv
cp resources/designs/calls.yaml .
mkdir staging

orders='DROP TABLE IF EXISTS orders; CREATE TABLE orders (id INT PRIMARY KEY, total INT, paid BOOLEAN);
    INSERT INTO orders VALUES (1, 25, TRUE)'
psql -Xq postgresql://clerk@db1/shop -c "$orders"
mariadb --no-defaults -h 127.0.0.1 -u clerk shop -e "$orders"
python3 -c 'import sqlite3; sqlite3.connect("notes.db").executescript("""
    CREATE TABLE notes (id PRIMARY KEY, body); INSERT INTO notes VALUES (1, 2)""")'
