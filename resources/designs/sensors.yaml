version: 1
name: Sensor readings
notes: >-
  A bucket byte of the device spreads the writes. Each device's readings of one metric lie together, the newest first.
  Asking all devices at once reads the whole table.
table: sensors
data: {records: 500000}
fields:
  - {name: time, type: time, generate: clock, from: 2025-06-01, to: 2025-06-08}
  - {name: device, type: integer, generate: uniform, from: 1, to: 5000}
  - {name: metric, generate: uniform, values: [temperature, humidity, pressure, voltage]}
  - {name: value, type: integer, generate: uniform, from: 0, to: 1000}
key:
  - {bucket: [{field: device, bytes: 4}], buckets: 12, using: murmur3, binary: true}
  - {integer: device, width: 4}
  - text: metric
  - literal: '\x00'
  - {reversed_time: time, binary: true}
splits: ['\x01', '\x02', '\x03', '\x04', '\x05', '\x06', '\x07', '\x08', '\x09', '\x0A', '\x0B']
servers: 6
volume: {rows_per_day: 30000000, retention_days: 30, row_size: 60 B}
queries:
  - {name: A device's metric on a day, where: {device: equal, metric: equal, time: day}}
  - {name: All of a device, where: {device: equal}}
  - {name: All devices in a minute, where: {time: minute}}
