version: 1
name: Orders, time reversed
notes: >-
  Long.MAX_VALUE minus the time puts the newest orders first, with a region for each day. It spreads nothing: the
  hotspot moves the other way.
table: orders_time_reversed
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
  - reversed_time: time
  - literal: _
  - {text: user, width: 7}
  - literal: _
  - {text: order, width: 9}
splits: {from: 92233703051683, to: 92233703063779, step: 864}
servers: 8
volume: {rows_per_day: 5000000, retention_days: 365, row_size: 500 B}
queries:
  - {name: One order, where: {user: equal, time: equal, order: equal}}
  - {name: A user's orders, where: {user: equal}}
  - {name: Orders in an hour, where: {time: hour}}
