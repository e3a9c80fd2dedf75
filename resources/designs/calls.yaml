version: 1
name: Call records
notes: >-
  A bucket of the phone and the month spreads the writes, and keeps a phone's month in one place. A year takes twelve
  scans. Since _ sorts before |, bucket 300 lies before the last split, and the last region stays empty.
table: calls
data: {records: 1000000}
fields:
  - {name: time, type: time, generate: clock, from: 2021-01-01, to: 2022-01-01, step: 1 s}
  - {name: phone, generate: phone, count: 10000}
  - {name: callee, generate: phone, count: 10000}
  - {name: minutes, type: integer, generate: uniform, from: 1, to: 30}
key:
  - {bucket: [phone, {field: time, format: yyyyMM}], buckets: 300, first: 1, width: 3}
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
