<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>SampleDesigns</name>
<message><source>A bucket byte of the device spreads the writes. Each device's readings of one metric lie together, the newest first. Asking all devices at once reads the whole table.</source><translation>用设备的一个分桶字节分散写入。同一设备同一指标的读数相邻存放，最新的在前。同时查询所有设备则需要全表扫描。</translation></message>
<message><source>A bucket of the order's number in front of the time spreads the writes. An hour's orders now take a scan of each bucket.</source><translation>在时间前加上按订单号计算的桶号，以分散写入。查询一小时的订单时，每个桶都要扫描一次。</translation></message>
<message><source>A bucket of the phone and the month spreads the writes, and keeps a phone's month in one place. A year takes twelve scans. Since _ sorts before |, bucket 300 lies before the last split, and the last region stays empty.</source><translation>按手机号和月份分桶，既分散了写入，又让同一号码同一个月的记录集中存放。查询一年需要扫描 12 次。由于 _ 排在 | 之前，桶 300 位于最后一个分区点之前，最后一个 Region 始终为空。</translation></message>
<message><source>A device's metric on a day</source><translation>某设备某指标一天的读数</translation></message>
<message><source>A phone stays in one bucket for good, so its year takes one scan. But a bucket with busy phones stays busy, where hashing the month too deals the phones out afresh.</source><translation>每个手机号始终落在同一个桶，查询一年只需扫描一次。但高频号码所在的桶会一直繁忙；若把月份也加入哈希，号码每月都会重新打散。</translation></message>
<message><source>A region for each day. An hour's orders lie together, but every write of the moment goes to one region, on the sales day too.</source><translation>每天一个 Region。一小时内的订单相邻存放，但同一时刻的写入全部落在一个 Region，大促当天也不例外。</translation></message>
<message><source>A user's orders</source><translation>某用户的订单</translation></message>
<message><source>All devices in a minute</source><translation>所有设备一分钟的读数</translation></message>
<message><source>All of a device</source><translation>某设备的全部读数</translation></message>
<message><source>Call records</source><translation>通话记录</translation></message>
<message><source>Call records, by phone alone</source><translation>通话记录：仅按手机号分桶</translation></message>
<message><source>Long.MAX_VALUE minus the time puts the newest orders first, with a region for each day. It spreads nothing: the hotspot moves the other way.</source><translation>用 Long.MAX_VALUE 减去时间，让最新的订单排在最前，每天一个 Region。这并不能分散写入，热点只是换了个方向移动。</translation></message>
<message><source>One order</source><translation>单个订单</translation></message>
<message><source>Orders in an hour</source><translation>一小时内的订单</translation></message>
<message><source>Orders, salted</source><translation>订单：加盐</translation></message>
<message><source>Orders, time first</source><translation>订单：时间在前</translation></message>
<message><source>Orders, time reversed</source><translation>订单：反转时间戳</translation></message>
<message><source>Orders, user first</source><translation>订单：用户在前</translation></message>
<message><source>Phone at a moment</source><translation>某号码某一时刻</translation></message>
<message><source>Phone in a month</source><translation>某号码某个月</translation></message>
<message><source>Phone in a year</source><translation>某号码某一年</translation></message>
<message><source>Phone on a day</source><translation>某号码某一天</translation></message>
<message><source>Sensor readings</source><translation>传感器读数</translation></message>
<message><source>The user's number, back to front, spreads the writes and keeps a user's orders together, the newest first. Asking by time alone reads the whole table.</source><translation>反转用户编号以分散写入，同一用户的订单相邻存放，最新的在前。只按时间查询则需要全表扫描。</translation></message>
</context>
</TS>
