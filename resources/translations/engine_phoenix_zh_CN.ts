<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 JOIN is not supported. Use EXISTS or NOT EXISTS.</source><translation>不支持 %1 JOIN。请使用 EXISTS 或 NOT EXISTS。</translation></message>
<message><source>%1 can only be set for the whole table.</source><translation>%1 只能对整张表设置。</translation></message>
<message><source>%1 exists as a plain HBase table. Query it as it is, or give it columns with CREATE EXTERNAL TABLE.</source><translation>%1 已作为普通 HBase 表存在。可直接查询，或用 CREATE EXTERNAL TABLE 为它定义列。</translation></message>
<message><source>%1 has a TTL that Phoenix enforces itself, which RegionLens does not apply.</source><translation>%1 的 TTL 由 Phoenix 自行执行，RegionLens 不会应用它。</translation></message>
<message><source>%1 has been transformed into another HBase table, which RegionLens does not follow.</source><translation>%1 已被转换到另一张 HBase 表，RegionLens 无法跟踪。</translation></message>
<message><source>%1 has no effect on an embedded store.</source><translation>%1 在内嵌存储上不生效。</translation></message>
<message><source>%1 has single-cell storage, which RegionLens does not read.</source><translation>%1 使用 SINGLE_CELL 存储格式，RegionLens 无法读取。</translation></message>
<message><source>%1 has the descending keys of an old Phoenix. Upgrade it with psql.py -u.</source><translation>%1 使用旧版 Phoenix 的降序行键。请用 psql.py -u 升级。</translation></message>
<message><source>%1 holds whole numbers, not %2.</source><translation>%1 只能存放整数，不能存放 %2。</translation></message>
<message><source>%1 is a Phoenix view, which RegionLens does not read. Query its table.</source><translation>%1 是 Phoenix 视图，RegionLens 无法读取。请查询其基表。</translation></message>
<message><source>%1 is a change stream, which RegionLens does not read.</source><translation>%1 是变更数据流，RegionLens 无法读取。</translation></message>
<message><source>%1 is a multi-tenant table, which RegionLens does not read.</source><translation>%1 是多租户表，RegionLens 无法读取。</translation></message>
<message><source>%1 is a transactional table, which RegionLens does not read.</source><translation>%1 是事务表，RegionLens 无法读取。</translation></message>
<message><source>%1 is an index with no table of its own. Query %2.</source><translation>%1 是没有独立表的索引。请查询 %2。</translation></message>
<message><source>%1 is an index. Use DROP INDEX.</source><translation>%1 是索引。请使用 DROP INDEX。</translation></message>
<message><source>%1 is no date and time. Write it as 2021-03-04 05:06:07.089, in GMT.</source><translation>%1 不是日期时间。请写成 2021-03-04 05:06:07.089（GMT）。</translation></message>
<message><source>%1 is not of the type %2.</source><translation>%1 不是 %2 类型。</translation></message>
<message><source>%1 is outside the range of %2.</source><translation>%1 超出了 %2 的范围。</translation></message>
<message><source>%1 is set for the family %2, which no column is in.</source><translation>为列族 %2 设置了 %1，但没有列属于该列族。</translation></message>
<message><source>%1 is the name of the cell that Phoenix adds to every row. Choose another.</source><translation>%1 是 Phoenix 为每一行添加的单元格的名称。请另选一个。</translation></message>
<message><source>%1 is too long for %2.</source><translation>%1 对 %2 来说太长。</translation></message>
<message><source>%1 needs a length, as in %1(10).</source><translation>%1 需要指定长度，如 %1(10)。</translation></message>
<message><source>%1 needs a value.</source><translation>%1 需要一个值。</translation></message>
<message><source>%1 stands for no column: no such table follows FROM.</source><translation>%1 不对应任何列：FROM 之后没有这张表。</translation></message>
<message><source>%1 takes from %2 to %3 arguments.</source><translation>%1 接受 %2 到 %3 个参数。</translation></message>
<message><source>A BOOLEAN is true or false, not %1.</source><translation>BOOLEAN 应为 true 或 false，实为 %1。</translation></message>
<message><source>A DECIMAL cannot hold an infinite number or NaN.</source><translation>DECIMAL 不能存放无穷大或 NaN。</translation></message>
<message><source>A default must be the same at every call.</source><translation>默认值在每次求值时必须相同。</translation></message>
<message><source>A function cannot make text of more than %1 characters.</source><translation>函数生成的文本不能超过 %1 个字符。</translation></message>
<message><source>A local index lies in its table's regions, so it takes no SALT_BUCKETS, SPLIT ON or other options.</source><translation>本地索引位于其表的 Region 中，不能指定 SALT_BUCKETS、SPLIT ON 或其他选项。</translation></message>
<message><source>A newer version of RegionLens defined the columns of table %1.</source><translation>表 %1 的列由更高版本的 RegionLens 定义。</translation></message>
<message><source>A number with more than %1 digits is too large for DECIMAL.</source><translation>超过 %1 位的数字超出了 DECIMAL 的范围。</translation></message>
<message><source>A split point cannot be null or empty.</source><translation>分区点不能为 NULL 或空。</translation></message>
<message><source>A subquery cannot stand here.</source><translation>此处不能使用子查询。</translation></message>
<message><source>A subquery that stands for one value returns more than one row.</source><translation>用作单个值的子查询返回了多行。</translation></message>
<message><source>A table can have at most %1 columns.</source><translation>一张表最多有 %1 列。</translation></message>
<message><source>A table's name cannot hold a colon. For a schema, write SCHEMA.TABLE.</source><translation>表名不能含冒号。如需指定 Schema，请写作 SCHEMA.TABLE。</translation></message>
<message><source>A time cannot be rounded to %1 units.</source><translation>时间不能按 %1 个单位取整。</translation></message>
<message><source>A time of %1 milliseconds lies beyond the calendar.</source><translation>%1 毫秒对应的时间超出了日历范围。</translation></message>
<message><source>ASYNC has no effect here: the index was built at once.</source><translation>ASYNC 在此不生效：索引已立即构建完成。</translation></message>
<message><source>After UNION, INTERSECT or EXCEPT, order by the name or the number of a result column.</source><translation>在 UNION、INTERSECT 或 EXCEPT 之后，请按结果列的名称或序号排序。</translation></message>
<message><source>An aggregate cannot hold another. Put the inner one in a subquery.</source><translation>聚合函数不能嵌套。请将内层的放入子查询。</translation></message>
<message><source>An aggregate or a window function cannot stand here.</source><translation>此处不能使用聚合函数或窗口函数。</translation></message>
<message><source>An index cannot hold a constant.</source><translation>索引不能包含常量。</translation></message>
<message><source>An index cannot hold what changes from one run to the next.</source><translation>索引不能包含每次求值结果都可能不同的表达式。</translation></message>
<message><source>An index takes its TTL from its table.</source><translation>索引沿用其表的 TTL。</translation></message>
<message><source>Arrays are not supported.</source><translation>不支持数组。</translation></message>
<message><source>As in Phoenix, the points of SPLIT ON have the bytes of an ascending %1, but the key starts with %2. The regions will not divide the rows at those values.</source><translation>与 Phoenix 一样，SPLIT ON 的分区点按升序 %1 编码，但行键以 %2 开头。Region 不会在这些值处划分数据。</translation></message>
<message><source>At least one column of the primary key needs a value.</source><translation>至少要有一个主键列有值。</translation></message>
<message><source>Bytes of varying length can only end a key, and in an index the columns of the table's key follow. Use INCLUDE for this column.</source><translation>变长字节只能位于行键末尾，而在索引中其后还有表的主键列。请对此列使用 INCLUDE。</translation></message>
<message><source>CHAR holds only ASCII characters, not %1. Use VARCHAR.</source><translation>CHAR 只能存放 ASCII 字符，不能存放 %1。请使用 VARCHAR。</translation></message>
<message><source>COLLATE is not supported. To ignore letter case, use UPPER or ILIKE.</source><translation>不支持 COLLATE。如需忽略大小写，请使用 UPPER 或 ILIKE。</translation></message>
<message><source>COLUMN_ENCODED_BYTES = %1 is too small for this many columns.</source><translation>COLUMN_ENCODED_BYTES = %1 太小，容纳不了这么多列。</translation></message>
<message><source>CREATE TABLE has made no table %1. To drop a plain HBase table, use the navigator or the shell.</source><translation>没有用 CREATE TABLE 创建的表 %1。如需删除普通 HBase 表，请使用导航栏或 Shell。</translation></message>
<message><source>Column %1 can only be NOT NULL in the primary key, or with IMMUTABLE_ROWS.</source><translation>列 %1 只有属于主键或设置了 IMMUTABLE_ROWS 时才能声明为 NOT NULL。</translation></message>
<message><source>Column %1 cannot be in the family %2: such names are for local indexes.</source><translation>列 %1 不能放在列族 %2 中：这类名称留给本地索引使用。</translation></message>
<message><source>Column %1 is a VARBINARY, which can only end a primary key, in ascending order.</source><translation>列 %1 是 VARBINARY，只能作为主键的最后一列，且必须升序。</translation></message>
<message><source>Column %1 is in the primary key and of fixed width. Declare it NOT NULL.</source><translation>列 %1 是定长的主键列，请声明为 NOT NULL。</translation></message>
<message><source>Column %1 is in the primary key, so it cannot have a family.</source><translation>列 %1 属于主键，不能指定列族。</translation></message>
<message><source>Column %1 is named twice.</source><translation>列 %1 出现了两次。</translation></message>
<message><source>Column %1 is the whole primary key, so it cannot be NULL.</source><translation>列 %1 是唯一的主键列，不能为 NULL。</translation></message>
<message><source>Column %1 needs a length, as in %2(10).</source><translation>列 %1 需要指定长度，如 %2(10)。</translation></message>
<message><source>Column %1 needs a value, and cannot be null.</source><translation>列 %1 必须有值，不能为 NULL。</translation></message>
<message><source>Column %1 of %2 is an array, which RegionLens does not read.</source><translation>%2 的列 %1 是数组，RegionLens 无法读取。</translation></message>
<message><source>Column %1 of %2 is of the type %3, which RegionLens does not read.</source><translation>%2 的列 %1 的类型为 %3，RegionLens 无法读取。</translation></message>
<message><source>Column %1: %2</source><translation>列 %1：%2</translation></message>
<message><source>Created index %1</source><translation>已创建索引 %1</translation></message>
<message><source>DECODE knows only the format 'HEX'.</source><translation>DECODE 只支持 'HEX' 格式。</translation></message>
<message><source>DISTINCT belongs in an aggregate such as COUNT.</source><translation>DISTINCT 只能用于 COUNT 等聚合函数。</translation></message>
<message><source>DISTINCT is not supported with OVER.</source><translation>DISTINCT 不能与 OVER 同时使用。</translation></message>
<message><source>Disabled index %1</source><translation>已禁用索引 %1</translation></message>
<message><source>Division by zero.</source><translation>除数为零。</translation></message>
<message><source>Dropped index %1</source><translation>已删除索引 %1</translation></message>
<message><source>Dynamic columns are not supported.</source><translation>不支持动态列。</translation></message>
<message><source>Expected %1, but found %2.</source><translation>此处应为 %1，实为 %2。</translation></message>
<message><source>Expected a name, but found %1.</source><translation>此处应为名称，实为 %1。</translation></message>
<message><source>Expected a name, but found the keyword %1. As a name, it needs double quotes.</source><translation>此处应为名称，实为关键字 %1。用作名称时需加双引号。</translation></message>
<message><source>Expected a number of rows.</source><translation>此处应为行数。</translation></message>
<message><source>Expected a type, such as VARCHAR, BIGINT, DECIMAL or DATE.</source><translation>此处应为类型，如 VARCHAR、BIGINT、DECIMAL 或 DATE。</translation></message>
<message><source>Expected a value or a column, but found %1.</source><translation>此处应为值或列，实为 %1。</translation></message>
<message><source>Expected a whole number.</source><translation>此处应为整数。</translation></message>
<message><source>Expected an option, such as SALT_BUCKETS = 8, or the end of the statement.</source><translation>此处应为选项（如 SALT_BUCKETS = 8）或语句结尾。</translation></message>
<message><source>Expected text in single quotes.</source><translation>此处应为单引号内的文本。</translation></message>
<message><source>ICU cannot format times: %1.</source><translation>ICU 无法格式化时间：%1。</translation></message>
<message><source>INCLUDE takes columns, not expressions.</source><translation>INCLUDE 只接受列，不接受表达式。</translation></message>
<message><source>INTERVAL is not supported. Add a number of days, as in time + 1.5.</source><translation>不支持 INTERVAL。请直接加天数，如 time + 1.5。</translation></message>
<message><source>In a key, no value can follow a VARBINARY, or a null in a column of fixed width.</source><translation>在行键中，VARBINARY 或定长列的 NULL 之后不能再有值。</translation></message>
<message><source>It is a partial index, of the rows with %1.</source><translation>它是部分索引，只包含满足 %1 的行。</translation></message>
<message><source>Its column %1 has the unexpected type %2.</source><translation>其列 %1 的类型 %2 不符合预期。</translation></message>
<message><source>Its id is a BIGINT.</source><translation>其 ID 是 BIGINT。</translation></message>
<message><source>Its key is not one that UPSERT would write.</source><translation>其行键不是 UPSERT 会写出的形式。</translation></message>
<message><source>On a cluster, SQL only reads. Writing and defining tables there is Phoenix's job, since it maintains the indexes: send this statement to Phoenix.</source><translation>在集群上，SQL 只能读取。写入和定义表应交给 Phoenix，因为索引由它维护：请将此语句发给 Phoenix。</translation></message>
<message><source>One value is expected here, not a list of them.</source><translation>此处应为单个值，而不是值列表。</translation></message>
<message><source>Only days can be added to a time or taken from it, and two times subtracted.</source><translation>时间只能加减天数，或与另一个时间相减。</translation></message>
<message><source>Partial indexes, with WHERE, are not supported.</source><translation>不支持带 WHERE 的部分索引。</translation></message>
<message><source>RANGE with a distance needs an integer or a DOUBLE to order by.</source><translation>带偏移量的 RANGE 需要按整数或 DOUBLE 排序。</translation></message>
<message><source>Rebuilt index %1</source><translation>已重建索引 %1</translation></message>
<message><source>RegionLens cannot work out its expression %1: %2</source><translation>RegionLens 无法计算其表达式 %1：%2</translation></message>
<message><source>RegionLens cannot work out the default of column %1 of %2: %3</source><translation>RegionLens 无法计算 %2 的列 %1 的默认值：%3</translation></message>
<message><source>RegionLens does not make multi-tenant tables.</source><translation>RegionLens 不支持创建多租户表。</translation></message>
<message><source>RegionLens does not make tables with ROW_TIMESTAMP.</source><translation>RegionLens 不支持创建带 ROW_TIMESTAMP 的表。</translation></message>
<message><source>RegionLens does not make tables with single-cell storage, which is Phoenix's default for immutable rows. Set IMMUTABLE_STORAGE_SCHEME = ONE_CELL_PER_COLUMN.</source><translation>RegionLens 不支持创建 SINGLE_CELL 存储格式的表，而这是 Phoenix 对不可变行的默认格式。请设置 IMMUTABLE_STORAGE_SCHEME = ONE_CELL_PER_COLUMN。</translation></message>
<message><source>RegionLens does not make transactional tables.</source><translation>RegionLens 不支持创建事务表。</translation></message>
<message><source>Row %1, column %2: %3</source><translation>行 %1，列 %2：%3</translation></message>
<message><source>SYSTEM.CATALOG lists no primary key for %1.</source><translation>SYSTEM.CATALOG 中没有 %1 的主键。</translation></message>
<message><source>Sequences are not supported.</source><translation>不支持序列。</translation></message>
<message><source>Several columns are named %1. Put a table or a family before the name.</source><translation>有多个名为 %1 的列。请在列名前加上表名或列族。</translation></message>
<message><source>Several families have a column %1. Name one, as in %2.%1.</source><translation>多个列族都有列 %1。请指明列族，如 %2.%1。</translation></message>
<message><source>Table %1 needs its family %2, where SQL keeps columns or an index.</source><translation>表 %1 不能缺少列族 %2：SQL 的列或索引存放在其中。</translation></message>
<message><source>Text in a key cannot hold U+0000, as '%1' does.</source><translation>行键中的文本不能含 U+0000，而“%1”含有它。</translation></message>
<message><source>The attribute %1 of table %2 does not define its columns.</source><translation>表 %2 的属性 %1 不是有效的列定义。</translation></message>
<message><source>The bytes %1 are no value of Phoenix's type %2.</source><translation>字节 %1 不是 Phoenix %2 类型的值。</translation></message>
<message><source>The column %1 is %2, which its bytes are not.</source><translation>列 %1 的类型是 %2，但其字节不符合该类型。</translation></message>
<message><source>The column %1 must be on both sides of the join.</source><translation>JOIN 的两侧都必须有列 %1。</translation></message>
<message><source>The expression cannot be worked out: %1.</source><translation>无法计算该表达式：%1。</translation></message>
<message><source>The index %1 lacks a column of its table's key.</source><translation>索引 %1 缺少其表的某个主键列。</translation></message>
<message><source>The index has %1 already.</source><translation>索引中已有 %1。</translation></message>
<message><source>The number of arguments to %1 must be %2.</source><translation>%1 需要 %2 个参数。</translation></message>
<message><source>The number of columns here must be %1.</source><translation>此处的列数必须是 %1。</translation></message>
<message><source>The number of columns in this subquery must be %1.</source><translation>此子查询的列数必须是 %1。</translation></message>
<message><source>The points of SPLIT ON ignore the salt byte that every row key starts with, and replace the splits between the %1 buckets. Leave SPLIT ON out to get a region for each bucket.</source><translation>SPLIT ON 的分区点没有考虑每个行键开头的盐值字节，并会取代 %1 个桶之间的分区点。去掉 SPLIT ON 即可让每个桶对应一个 Region。</translation></message>
<message><source>The recursion makes this column %1. Cast its first value to that.</source><translation>递归使此列的类型成为 %1。请将其初始值转换为该类型。</translation></message>
<message><source>The replacement names a group that “%1” lacks.</source><translation>替换文本引用了“%1”中不存在的分组。</translation></message>
<message><source>The result has no column number %1.</source><translation>结果中没有第 %1 列。</translation></message>
<message><source>The result is too large for BIGINT. Cast an operand to DECIMAL.</source><translation>结果超出了 BIGINT 的范围。请将某个操作数转换为 DECIMAL。</translation></message>
<message><source>The row %1 of table %2 does not fit the index %3. %4</source><translation>表 %2 的行 %1 无法写入索引 %3。%4</translation></message>
<message><source>The row key %1 does not have the columns of the table's primary key.</source><translation>行键 %1 与表的主键列不符。</translation></message>
<message><source>The size of %1 must be from 1 to %2.</source><translation>%1 的长度应在 1 到 %2 之间。</translation></message>
<message><source>The statement ends where %1 is expected.</source><translation>语句不完整，末尾缺少 %1。</translation></message>
<message><source>The statement ends where a name is expected.</source><translation>语句不完整，末尾缺少名称。</translation></message>
<message><source>The statement ends where a value is expected.</source><translation>语句不完整，末尾缺少值。</translation></message>
<message><source>The statement is nested too deeply.</source><translation>语句嵌套过深。</translation></message>
<message><source>The table %1 already has an index %2.</source><translation>表 %1 已有索引 %2。</translation></message>
<message><source>The table %1 has no index %2.</source><translation>表 %1 没有索引 %2。</translation></message>
<message><source>The table has a primary key already. For a key of several columns, list them in CONSTRAINT pk PRIMARY KEY (...).</source><translation>表已有主键。如需多列主键，请在 CONSTRAINT pk PRIMARY KEY (...) 中列出各列。</translation></message>
<message><source>The table has no column %1 without a family.</source><translation>表中没有不带列族的列 %1。</translation></message>
<message><source>The table needs a primary key, such as CONSTRAINT pk PRIMARY KEY (%1).</source><translation>表需要主键，如 CONSTRAINT pk PRIMARY KEY (%1)。</translation></message>
<message><source>The two sides have different numbers of values.</source><translation>两侧的值个数不同。</translation></message>
<message><source>The type %1 is not supported. Usual ones are VARCHAR, BIGINT, DECIMAL and DATE.</source><translation>不支持类型 %1。常用类型有 VARCHAR、BIGINT、DECIMAL 和 DATE。</translation></message>
<message><source>There are %1 names for %2 columns.</source><translation>给出了 %1 个名称，但有 %2 列。</translation></message>
<message><source>There is no column %1.</source><translation>列 %1 不存在。</translation></message>
<message><source>There is no column %1. Did you mean %2?</source><translation>列 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no column %1. If this is text, it needs single quotes.</source><translation>列 %1 不存在。如果这是文本，请使用单引号。</translation></message>
<message><source>There is no function %1.</source><translation>函数 %1 不存在。</translation></message>
<message><source>There is no option %1 here.</source><translation>此处没有选项 %1。</translation></message>
<message><source>There is no option %1. Did you mean %2?</source><translation>选项 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no table %1 that was made by CREATE TABLE. Only those can have indexes.</source><translation>没有用 CREATE TABLE 创建的表 %1。只有这类表才能建索引。</translation></message>
<message><source>This column must be in GROUP BY, or inside an aggregate such as MAX.</source><translation>此列必须出现在 GROUP BY 中，或位于 MAX 等聚合函数内。</translation></message>
<message><source>This comment is never closed.</source><translation>此注释未闭合。</translation></message>
<message><source>This expression is too large.</source><translation>此表达式过大。</translation></message>
<message><source>This is not UTF-8 text. Save the script as UTF-8.</source><translation>这不是 UTF-8 文本。请将脚本保存为 UTF-8。</translation></message>
<message><source>This number is beyond the range of DOUBLE.</source><translation>此数字超出了 DOUBLE 的范围。</translation></message>
<message><source>This quote is never closed.</source><translation>此引号未闭合。</translation></message>
<message><source>Type mismatch: this is %1, where %2 is expected. CAST converts it.</source><translation>类型不匹配：应为 %2，实为 %1。可用 CAST 转换。</translation></message>
<message><source>UNCOVERED indexes are not supported. A LOCAL index also serves the queries that it does not cover.</source><translation>不支持 UNCOVERED 索引。LOCAL 索引同样可用于它未覆盖的查询。</translation></message>
<message><source>Unexpected %1. If a new statement starts here, end the last one with a semicolon.</source><translation>此处不应出现 %1。如果这是一条新语句的开头，请用分号结束上一条语句。</translation></message>
<message><source>WITHIN GROUP is not supported. Use the function with OVER.</source><translation>不支持 WITHIN GROUP。请将该函数与 OVER 搭配使用。</translation></message>
<message><source>“%1” does not fit the time pattern %2.</source><translation>“%1”不符合时间格式 %2。</translation></message>
<message><source>“%1” is not a number pattern such as #,##0.00.</source><translation>“%1”不是 #,##0.00 这样的数字格式。</translation></message>
<message><source>“%1” is not a number.</source><translation>“%1”不是数字。</translation></message>
<message><source>“%1” is not a regular expression.</source><translation>“%1”不是正则表达式。</translation></message>
<message><source>“%1” is not a time pattern such as yyyy-MM-dd HH:mm:ss.</source><translation>“%1”不是 yyyy-MM-dd HH:mm:ss 这样的时间格式。</translation></message>
<message><source>“%1” is not a time zone such as Asia/Shanghai or GMT+8.</source><translation>“%1”不是 Asia/Shanghai 或 GMT+8 这样的时区。</translation></message>
<message><source>“%1” is not one of YEAR, MONTH, WEEK, DAY, HOUR, MINUTE, SECOND and MILLISECOND.</source><translation>“%1”不是 YEAR、MONTH、WEEK、DAY、HOUR、MINUTE、SECOND、MILLISECOND 之一。</translation></message>
<message><source>“%1” is not pairs of hexadecimal digits.</source><translation>“%1”不是成对的十六进制数字。</translation></message>
<message><source>“%1” needs too much work. Avoid a repeat within a repeat.</source><translation>“%1”的开销过大。请避免嵌套的重复。</translation></message>
</context>
</TS>
