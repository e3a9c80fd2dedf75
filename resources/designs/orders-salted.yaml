version: 1
name: Orders, salted
notes: >-
  A bucket of the order's number in front of the time spreads the writes. An hour's orders now take a scan of each
  bucket.
table: orders_salted
time_zone: '+08:00'
data: {records: 300000}
fields:
  - name: time
    type: time
    generate: bursts
    from: 2024-11-01
    to: 2024-11-17
    bursts: [{from: 2024-11-11, to: 2024-11-12, factor: 8}]
  - {name: user, type: integer, generate: uniform, from: 1000000, to: 1019999}
  - {name: order, type: integer, generate: sequence, from: 500000001}
  - {name: amount, type: integer, generate: uniform, from: 5, to: 2000}
key:
  - {bucket: [order], buckets: 16, using: murmur3}
  - literal: _
  - {time: time, format: yyyyMMddHHmmss}
  - literal: _
  - {text: user, width: 7}
  - literal: _
  - {text: order, width: 9}
splits: {first: '01', last: '15'}
servers: 8
volume: {rows_per_day: 5000000, retention_days: 365, row_size: 500 B}
queries:
  - {name: One order, where: {user: equal, time: equal, order: equal}}
  - {name: A user's orders, where: {user: equal}}
  - {name: Orders in an hour, where: {time: hour}}
