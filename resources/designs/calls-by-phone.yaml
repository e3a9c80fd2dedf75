version: 1
name: Call records, by phone alone
notes: >-
  A phone stays in one bucket for good, so its year takes one scan. But a bucket with busy phones stays busy, where
  hashing the month too deals the phones out afresh.
table: calls_by_phone
data: {records: 1000000}
fields:
  - {name: time, type: time, generate: clock, from: 2021-01-01, to: 2022-01-01, step: 1 s}
  - {name: phone, generate: phone, count: 10000}
  - {name: callee, generate: phone, count: 10000}
  - {name: minutes, type: integer, generate: uniform, from: 1, to: 30}
key:
  - {bucket: [phone], buckets: 300, first: 1, width: 3}
  - literal: _
  - {time: time, format: yyyy-MM-dd HH-mm-ss}
  - literal: _
  - text: phone
splits: {first: '001|', last: '300|'}
servers: 10
volume: {rows_per_day: 20000000, retention_days: 365, row_size: 200 B}
queries:
  - {name: Phone at a moment, where: {phone: equal, time: equal}}
  - {name: Phone on a day, where: {phone: equal, time: day}}
  - {name: Phone in a month, where: {phone: equal, time: month}}
  - {name: Phone in a year, where: {phone: equal, time: year}}
