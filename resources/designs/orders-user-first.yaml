version: 1
name: Orders, user first
notes: >-
  The user's number, back to front, spreads the writes and keeps a user's orders together, the newest first. Asking by
  time alone reads the whole table.
table: orders_user_first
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
  - {reversed: user, width: 7}
  - literal: _
  - reversed_time: time
  - literal: _
  - {text: order, width: 9}
splits: {from: 625, to: 9375, step: 625, digits: 4}
servers: 8
volume: {rows_per_day: 5000000, retention_days: 365, row_size: 500 B}
queries:
  - {name: One order, where: {user: equal, time: equal, order: equal}}
  - {name: A user's orders, where: {user: equal}}
  - {name: Orders in an hour, where: {time: hour}}
