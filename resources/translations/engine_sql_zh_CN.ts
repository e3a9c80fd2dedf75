<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 could be the table "%2" or "%3". Write one of them, with its quotes.</source><translation>%1 可能指表 "%2" 或 "%3"。请连同引号写明其中一个。</translation></message>
<message><source>%1 has more than %2 columns. Name one of the others as "family:qualifier".</source><translation>%1 的列超过 %2 个。其余的列请以 "列族:列限定符" 的形式引用。</translation></message>
<message><source>%1 keys</source><translation>%1 个行键</translation></message>
<message><source>%1 of %2 regions</source><translation>%1/%2 个 Region</translation></message>
<message><source>%1 of %2 rows were changed, and stay so. %3</source><translation>%2 行中已有 %1 行被更改，且不会回滚。%3</translation></message>
<message><source>%1 ranges</source><translation>%1 个区间</translation></message>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>1 key</source><translation>1 个行键</translation></message>
<message><source>1 range</source><translation>1 个区间</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>1 row</source><translation>1 行</translation></message>
<message><source>A result is too large for BIGINT. Cast its values to DECIMAL.</source><translation>结果超出了 BIGINT 的范围。请将相关的值转换为 DECIMAL。</translation></message>
<message><source>A schema needs no statement. Put its name before the table's, as in shop.orders.</source><translation>Schema 无需用语句创建。把它写在表名之前即可，如 shop.orders。</translation></message>
<message><source>A statement can have at most %1 MiB. Is a quote not closed?</source><translation>一条语句最长 %1 MiB。是否有引号未闭合？</translation></message>
<message><source>A table can have at most %1 columns.</source><translation>一张表最多有 %1 列。</translation></message>
<message><source>ALTER TABLE is not supported.</source><translation>不支持 ALTER TABLE。</translation></message>
<message><source>Cannot read the list of an IN: %1.</source><translation>无法读取 IN 的列表：%1。</translation></message>
<message><source>Created external table %1</source><translation>已创建外部表 %1</translation></message>
<message><source>Created table %1</source><translation>已创建表 %1</translation></message>
<message><source>Deleted %1 rows</source><translation>已删除 %1 行</translation></message>
<message><source>Deleted 1 row</source><translation>已删除 1 行</translation></message>
<message><source>Dropped external table %1; its rows stay in HBase</source><translation>已删除外部表 %1，其数据仍保留在 HBase 中</translation></message>
<message><source>Dropped table %1</source><translation>已删除表 %1</translation></message>
<message><source>Hive's type %1 is not supported. Map each cell to a column.</source><translation>不支持 Hive 类型 %1。请将每个单元格映射为一列。</translation></message>
<message><source>Nothing to do for %1</source><translation>%1 无需任何操作</translation></message>
<message><source>Nothing to do: each statement commits</source><translation>无需任何操作：每条语句都会自动提交</translation></message>
<message><source>ON DUPLICATE KEY is not supported.</source><translation>不支持 ON DUPLICATE KEY。</translation></message>
<message><source>Only HBaseStorageHandler is supported.</source><translation>只支持 HBaseStorageHandler。</translation></message>
<message><source>Only one column can be :key.</source><translation>只能有一列是 :key。</translation></message>
<message><source>Phoenix has no %1. UPSERT adds a row, or changes it.</source><translation>Phoenix 没有 %1。请用 UPSERT 添加或修改行。</translation></message>
<message><source>Row %1 of %2, column %3: %4</source><translation>%2 的行 %1，列 %3：%4</translation></message>
<message><source>SQL cannot read %1: %2.</source><translation>SQL 无法读取 %1：%2。</translation></message>
<message><source>SQL only reads %1, since CREATE TABLE did not make it. Change it in the browser or the shell.</source><translation>%1 不是用 CREATE TABLE 创建的，SQL 只能读取它。请在“数据”页或 Shell 中修改。</translation></message>
<message><source>Sequences are not supported.</source><translation>不支持序列。</translation></message>
<message><source>Some keys of %1 are not what its design makes, such as %2. The key's fields read as NULL there.</source><translation>%1 的部分行键不符合其设计，如 %2。这些行的行键字段读作 NULL。</translation></message>
<message><source>Some values of %1 in %2 are no %3, as in row %4. They read as NULL.</source><translation>%2 中 %1 的部分值不是 %3（如行 %4），读作 NULL。</translation></message>
<message><source>Stopped before the full scan of %1.</source><translation>已在对 %1 全表扫描之前停止。</translation></message>
<message><source>Table %1 already exists.</source><translation>表 %1 已存在。</translation></message>
<message><source>Table %1 has no column %2.</source><translation>表 %1 没有列 %2。</translation></message>
<message><source>Table %1 has no family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>The column %1 is there twice.</source><translation>列 %1 出现了两次。</translation></message>
<message><source>The design of %1</source><translation>%1 的设计</translation></message>
<message><source>The external table %1 has that name.</source><translation>外部表 %1 已使用该名称。</translation></message>
<message><source>The index %1 was dropped or rebuilt while it was being read. Run the statement again.</source><translation>索引 %1 在读取过程中被删除或重建。请重新执行该语句。</translation></message>
<message><source>The mapping “%1” is not supported. Map each column to :key or to one cell.</source><translation>不支持映射“%1”。请将每一列映射到 :key 或一个单元格。</translation></message>
<message><source>The numbers of columns and of values differ: %1 and %2.</source><translation>列数与值的个数不一致：分别为 %1 和 %2。</translation></message>
<message><source>The query cannot keep its temporary files: %1. TMPDIR chooses another folder.</source><translation>查询无法保存临时文件：%1。可用 TMPDIR 指定其他文件夹。</translation></message>
<message><source>The query failed: %1.</source><translation>查询失败：%1。</translation></message>
<message><source>The row %1 of table %2 cannot be read. %3</source><translation>无法读取表 %2 的行 %1。%3</translation></message>
<message><source>The storage type “%1” is neither b nor s.</source><translation>存储类型“%1”既不是 b 也不是 s。</translation></message>
<message><source>The table has %1 columns, but its mapping has %2, counting the key.</source><translation>表有 %1 列，而映射（含行键）有 %2 项。</translation></message>
<message><source>There are no transactions: each statement commits.</source><translation>没有事务：每条语句都会自动提交。</translation></message>
<message><source>There is no table %1.</source><translation>表 %1 不存在。</translation></message>
<message><source>There is no table %1. A name keeps its letter case only in quotes: %2.</source><translation>表 %1 不存在。名称只有加引号才保留大小写：%2。</translation></message>
<message><source>UPDATE STATISTICS is not supported: the planner uses none.</source><translation>不支持 UPDATE STATISTICS：查询规划器不使用统计信息。</translation></message>
<message><source>Upserted %1 rows</source><translation>已写入 %1 行</translation></message>
<message><source>Upserted 1 row</source><translation>已写入 1 行</translation></message>
<message><source>Views are not supported.</source><translation>不支持视图。</translation></message>
<message><source>fetches other columns from the table</source><translation>回表读取其他列</translation></message>
<message><source>filter on %1</source><translation>按 %1 过滤</translation></message>
<message><source>full scan</source><translation>全表扫描</translation></message>
<message><source>global index %1</source><translation>全局索引 %1</translation></message>
<message><source>in key order</source><translation>按行键顺序</translation></message>
<message><source>in reversed key order</source><translation>按行键倒序</translation></message>
<message><source>index full scan</source><translation>索引全表扫描</translation></message>
<message><source>index point look-up</source><translation>索引点查</translation></message>
<message><source>index range scan</source><translation>索引范围扫描</translation></message>
<message><source>index range scan, salted fan-out</source><translation>索引范围扫描，按盐值分桶</translation></message>
<message><source>kept for the join</source><translation>缓存以供 JOIN</translation></message>
<message><source>keys come from other rows</source><translation>行键来自其他行</translation></message>
<message><source>limit %1</source><translation>最多 %1 行</translation></message>
<message><source>local index %1</source><translation>本地索引 %1</translation></message>
<message><source>no read</source><translation>无需读取</translation></message>
<message><source>no row can match</source><translation>不可能有匹配的行</translation></message>
<message><source>point look-up</source><translation>点查</translation></message>
<message><source>range scan</source><translation>范围扫描</translation></message>
<message><source>salted fan-out</source><translation>按盐值分桶扫描</translation></message>
<message><source>“%1” is neither :key nor family:qualifier.</source><translation>“%1”既不是 :key，也不是“列族:列限定符”。</translation></message>
</context>
</TS>
