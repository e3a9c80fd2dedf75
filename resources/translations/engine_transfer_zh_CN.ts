<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 =&gt; %2 is not carried over. %3</source><translation>%1 =&gt; %2 不会被沿用。%3</translation></message>
<message><source>%1 has no HFile with cells. They must lie in one folder for each family, as FOLDER/family/file.</source><translation>%1 中没有含单元格的 HFile。文件必须按列族分文件夹存放，即“文件夹/列族/文件”。</translation></message>
<message><source>%1 holds cells of family %2, so its folder must have that name.</source><translation>%1 存放的是列族 %2 的单元格，其所在文件夹必须与列族同名。</translation></message>
<message><source>%1 holds other rows than these. Resume with the same table and choices, or start afresh.</source><translation>%1 中的行与本次导出的不同。请用相同的表和选项继续，或重新开始。</translation></message>
<message><source>%1 is a file. Choose the folder that holds one folder for each family.</source><translation>%1 是文件。请选择按列族分子文件夹的那一层文件夹。</translation></message>
<message><source>%1 is a folder, where an HFile should be. Choose the folder that holds one folder for each family.</source><translation>%1 应是 HFile，却是文件夹。请选择按列族分子文件夹的那一层文件夹。</translation></message>
<message><source>%1 is an export, whose rows name their keys, columns and timestamps themselves. Leave out the options that would.</source><translation>%1 是导出文件，每行自带行键、列和时间戳。请去掉用于指定这些内容的选项。</translation></message>
<message><source>%1 is damaged at byte %2.</source><translation>%1 在第 %2 字节处损坏。</translation></message>
<message><source>%1 is empty: it holds no records.</source><translation>%1 为空，没有任何记录。</translation></message>
<message><source>%1 is not supported in the list of columns. It takes HBASE_ROW_KEY, HBASE_TS_KEY and family:qualifier.</source><translation>列的清单中不支持 %1。可用的有 HBASE_ROW_KEY、HBASE_TS_KEY 和“列族:列限定符”。</translation></message>
<message><source>%1 is the source itself. Choose another table or another connection.</source><translation>%1 就是源表本身。请选择另一张表或另一个连接。</translation></message>
<message><source>%1 is too large.</source><translation>%1 过大。</translation></message>
<message><source>%1 is too short for a time. If it counts milliseconds or versions, say so (--time-unit ms). If it is a spreadsheet's count of days, format that column as a date.</source><translation>%1 作为时间太短。如果它是毫秒数或版本号，请指明（--time-unit ms）。如果它是电子表格的日期序号，请将该列设为日期格式。</translation></message>
<message><source>%1 was written by a later release of RegionLens.</source><translation>%1 由更高版本的 RegionLens 写入。</translation></message>
<message><source>%1 will still differ: the alter leaves it alone.</source><translation>%1 仍会不同：alter 不会改动它。</translation></message>
<message><source>%1, line %2: %3</source><translation>%1 第 %2 行：%3</translation></message>
<message><source>%1, line %2: %3 JSON Lines has one whole object on each line. To convert a JSON array, run jq -c '.[]' on it.</source><translation>%1 第 %2 行：%3JSON Lines 要求每行一个完整的对象。JSON 数组可用 jq -c '.[]' 转换。</translation></message>
<message><source>%1, line %2: %3 No other record at the top of the file can be imported either.</source><translation>%1 第 %2 行：%3文件开头的其他记录也都无法导入。</translation></message>
<message><source>%1, line %2: %3 No other record at the top of the file can be imported either. Check the separator, the columns and the lines to skip (--separator, --columns, --skip-lines).</source><translation>%1 第 %2 行：%3文件开头的其他记录也都无法导入。请检查分隔符、列和要跳过的行数（--separator、--columns、--skip-lines）。</translation></message>
<message><source>%1, line %2: The header has only one column, and a row needs a key and a value. Choose the file's separator (--separator).</source><translation>%1 第 %2 行：表头只有一列，而一行数据需要行键和值。请指定文件的分隔符（--separator）。</translation></message>
<message><source>%1, line %2: This looks like data, not like a header. Name the columns (--columns), or say that it is one (--header).</source><translation>%1 第 %2 行：这一行像是数据，不像表头。请指定各列（--columns），或声明它就是表头（--header）。</translation></message>
<message><source>%1, row %2: %3 No other of the first rows can be imported either.</source><translation>%1 第 %2 行：%3开头的其他行也都无法导入。</translation></message>
<message><source>'%1' cannot be read as the field %2. Check its type and 'binary_cell'.</source><translation>“%1”无法按字段 %2 读取。请检查其类型和“binary_cell”。</translation></message>
<message><source>'%1' is ambiguous: its comma may mark thousands or decimals. Save the number without a mark between thousands, and with a decimal point.</source><translation>“%1”有歧义：逗号可能是千位分隔符，也可能是小数点。请去掉千位分隔符，并用小数点保存。</translation></message>
<message><source>'%1' is before 1970, which a cell cannot be.</source><translation>“%1”早于 1970 年，不能作为单元格的时间戳。</translation></message>
<message><source>'%1' is neither COLUMN=TYPE, such as age=int32, nor auto (--types).</source><translation>“%1”既不是 COLUMN=TYPE（如 age=int32），也不是 auto（--types）。</translation></message>
<message><source>'%1' is neither true nor false.</source><translation>“%1”既不是 true 也不是 false。</translation></message>
<message><source>'%1' looks like a long number that a spreadsheet has rounded. Save that column as text.</source><translation>“%1”像是被电子表格舍入过的长数字。请将该列保存为文本。</translation></message>
<message><source>A bulk load does not mind the order of the keys, but later writes of the same kind would.</source><translation>BulkLoad 不受行键顺序的影响，但之后同类的写入会受影响。</translation></message>
<message><source>A field of the design cannot be the timestamp too (--timestamp).</source><translation>设计中的字段不能同时作为时间戳（--timestamp）。</translation></message>
<message><source>A file of rows that were read earlier is damaged.</source><translation>保存先前所读行的文件已损坏。</translation></message>
<message><source>A file with no header needs a list of columns (--columns).</source><translation>没有表头的文件需要指定列的清单（--columns）。</translation></message>
<message><source>A row needs at least one column besides its key.</source><translation>除行键外，一行至少还需要一列。</translation></message>
<message><source>A server that lacks the class cannot open the table.</source><translation>缺少该类的服务器将无法打开此表。</translation></message>
<message><source>After the alter, family %1 keeps less: older cells are lost.</source><translation>执行 alter 后，列族 %1 保留的数据更少：较旧的单元格会丢失。</translation></message>
<message><source>All its values are empty, and a row needs at least one cell.</source><translation>所有值都为空，而一行至少需要一个单元格。</translation></message>
<message><source>All records of lines %1 to %2 were written. No later one was.</source><translation>第 %1 到 %2 行的记录已全部写入，之后的均未写入。</translation></message>
<message><source>An export is not compressed, so %1 would be misnamed. Pack it afterwards.</source><translation>导出的文件不会压缩，%1 这个名称会造成误解。请导出后再压缩。</translation></message>
<message><source>Another column is written to %1 already.</source><translation>已有另一列写入 %1。</translation></message>
<message><source>Another export is writing %1.</source><translation>另一个导出任务正在写入 %1。</translation></message>
<message><source>Cannot write a temporary file in %1: %2. Make room there, or set TMPDIR.</source><translation>无法在 %1 中写入临时文件：%2。请腾出空间，或设置 TMPDIR。</translation></message>
<message><source>Columns %1 and %2 would both be written to %3. Rename one or leave it out (--columns).</source><translation>第 %1 列和第 %2 列都会写入 %3。请重命名或略去其中一列（--columns）。</translation></message>
<message><source>Encryption needs the cluster's own keys.</source><translation>加密需要集群自己的密钥。</translation></message>
<message><source>Exactly one column must be the row key (HBASE_ROW_KEY).</source><translation>必须有且只有一列是行键（HBASE_ROW_KEY）。</translation></message>
<message><source>Excel opens only the first 1,048,576 lines.</source><translation>Excel 只能打开前 1,048,576 行。</translation></message>
<message><source>Excel would not open %1. End the name with .csv, and choose the form for spreadsheets (--spreadsheet).</source><translation>Excel 将无法打开 %1。请以 .csv 作为后缀，并选择适用于电子表格的格式（--spreadsheet）。</translation></message>
<message><source>Family %1 gets COMPRESSION GZ, as %2 is not available.</source><translation>%2 不可用，列族 %1 的 COMPRESSION 改用 GZ。</translation></message>
<message><source>Field %1 has a value, but no name in the header.</source><translation>第 %1 个字段有值，但表头中没有它的名称。</translation></message>
<message><source>Files that lie in no family's folder are not loaded: %1, such as %2.</source><translation>有 %1 个文件不在任何列族的文件夹中，不会加载，如 %2。</translation></message>
<message><source>Groups of servers are each cluster's own.</source><translation>RegionServer 分组是各集群独有的。</translation></message>
<message><source>HFiles need a folder (--output).</source><translation>导出 HFile 需要一个文件夹（--output）。</translation></message>
<message><source>In %1: %2</source><translation>%1：%2</translation></message>
<message><source>In the field '%1': %2</source><translation>字段“%1”：%2</translation></message>
<message><source>In the field '%1': '%2' looks like a long number that a spreadsheet has rounded. Save that column as text.</source><translation>字段“%1”：“%2”像是被电子表格舍入过的长数字。请将该列保存为文本。</translation></message>
<message><source>In the timestamp: %1</source><translation>时间戳：%1</translation></message>
<message><source>It has %1 fields instead of %2. A value that holds the separator needs quotes.</source><translation>该行有 %1 个字段，应有 %2 个。含分隔符的值需要加引号。</translation></message>
<message><source>It has a cell %1 already, where its old key would go.</source><translation>原行键应存入单元格 %1，但该单元格已存在。</translation></message>
<message><source>It has no cell %1 for the field %2.</source><translation>该行没有字段 %2 所需的单元格 %1。</translation></message>
<message><source>It has no cell %1 for the field %2. If %3 is meant, give that as the field's 'column'.</source><translation>该行没有字段 %2 所需的单元格 %1。如果指的是 %3，请将它设为该字段的“column”。</translation></message>
<message><source>It has only %1 of the %2 fields. Complete it, or take missing fields as empty (--fill).</source><translation>该行只有 %1 个字段，应有 %2 个。请补全，或将缺少的字段视为空（--fill）。</translation></message>
<message><source>It would keep the rows out.</source><translation>它会导致数据无法写入。</translation></message>
<message><source>Its cell %1, where the old key's field %2 would go, holds something else.</source><translation>原行键的字段 %2 应存入单元格 %1，但其中已有别的内容。</translation></message>
<message><source>Its key '%1' has no place: %2</source><translation>其键“%1”没有可写入的位置：%2</translation></message>
<message><source>Its key does not have the shape of the old design.</source><translation>其行键不符合旧设计的结构。</translation></message>
<message><source>Its new key %1 is also that of the row %2.</source><translation>其新行键 %1 与行 %2 的新行键相同。</translation></message>
<message><source>Keys, names and values that are not text, and were written in \xNN form: %1. An import takes that for text. JSON Lines keeps every byte.</source><translation>有 %1 个行键、列名或值不是文本，已写成 \xNN 形式，导入时会被当作文本。JSON Lines 可保留每个字节。</translation></message>
<message><source>Later writes make a hotspot only if the key begins with a time or a counter. Then use a key design.</source><translation>只有行键以时间或计数器开头时，之后的写入才会形成热点。届时请使用行键设计。</translation></message>
<message><source>Line %1 is read as data. If it is a header, say so (--header).</source><translation>第 %1 行按数据读取。如果它是表头，请指明（--header）。</translation></message>
<message><source>Line %1 is taken as the header, which makes %2 the name of a column. If it is data, name the columns (--columns).</source><translation>第 %1 行被视为表头，因此 %2 成了列名。如果它是数据，请指定各列（--columns）。</translation></message>
<message><source>Line %1 repeats the names of the columns, and is skipped (--no-header).</source><translation>第 %1 行与列名相同，已跳过（--no-header）。</translation></message>
<message><source>More than 10,000,000 rows match, the most that are deleted at once. Narrow the query, or truncate the table.</source><translation>匹配的行超过 10,000,000，即一次删除的上限。请缩小查询范围，或清空该表。</translation></message>
<message><source>No record at the top of the file has the key '%1' (--types).</source><translation>文件开头的记录中都没有键“%1”（--types）。</translation></message>
<message><source>No record was written.</source><translation>未写入任何记录。</translation></message>
<message><source>No server has the region of %1 that holds the key '%2'.</source><translation>%1 中行键“%2”所在的 Region 未分配到任何服务器。</translation></message>
<message><source>One region takes everything</source><translation>所有写入都落在一个 Region</translation></message>
<message><source>Only one column can be the timestamp (HBASE_TS_KEY).</source><translation>只能有一列是时间戳（HBASE_TS_KEY）。</translation></message>
<message><source>Only the row key and plain cells take a type, and '%1' is neither.</source><translation>只有行键和普通单元格可以指定类型，而“%1”两者都不是。</translation></message>
<message><source>Replication is each cluster's own choice.</source><translation>是否开启集群复制由各集群自行决定。</translation></message>
<message><source>Rows %1 to %2 of the source were written, except those listed. No later one was.</source><translation>数据源的第 %1 到 %2 行已写入（列出的除外），之后的均未写入。</translation></message>
<message><source>Rows %1 to %2 of the source were written, unless rejected. No later one was.</source><translation>数据源的第 %1 到 %2 行已写入（被拒绝的除外），之后的均未写入。</translation></message>
<message><source>Several columns would be the field '%1'. Leave all but one out (--columns).</source><translation>有多列对应字段“%1”。请只保留一列（--columns）。</translation></message>
<message><source>Split it first, or let the import create a table with splits from these keys.</source><translation>请先拆分，或让导入任务按这些行键预分区建表。</translation></message>
<message><source>Table %1 has no family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>Table %1 has no family %2. Add it, or choose from its families: %3.</source><translation>表 %1 没有列族 %2。请添加该列族，或从现有列族中选择：%3。</translation></message>
<message><source>Table %1 has one region, so one server takes all of this until it splits.</source><translation>表 %1 只有一个 Region，在它拆分之前，所有写入都由一台服务器承担。</translation></message>
<message><source>Table %1 has the families %2. Choose one for the column '%3' (--family).</source><translation>表 %1 有列族 %2。请为列“%3”选择一个（--family）。</translation></message>
<message><source>The alter deletes family %1 with its cells.</source><translation>alter 会删除列族 %1 及其单元格。</translation></message>
<message><source>The attached design</source><translation>关联的设计</translation></message>
<message><source>The column types and the design were not carried over. %1</source><translation>列类型和设计未能一并复制。%1</translation></message>
<message><source>The copy will not hold the old keys, unless they are kept in a column (--keep-key).</source><translation>副本中不会保留原行键，除非将其存入一列（--keep-key）。</translation></message>
<message><source>The date '%1' is ambiguous. Say whether the day or the month comes first (--dates).</source><translation>日期“%1”有歧义。请指明日在前还是月在前（--dates）。</translation></message>
<message><source>The design builds the row key, so no column can be HBASE_ROW_KEY.</source><translation>行键由设计生成，因此不能有列是 HBASE_ROW_KEY。</translation></message>
<message><source>The design's key needs the field '%1', and no column has that name. Give one that name (--columns).</source><translation>设计的行键需要字段“%1”，但没有同名的列。请将某一列命名为它（--columns）。</translation></message>
<message><source>The export needs the name %1 for a while, and another file has it.</source><translation>导出需要临时使用文件名 %1，但它已被其他文件占用。</translation></message>
<message><source>The exported family %1 kept %2 versions, and this table keeps %3. Older ones are lost.</source><translation>导出的列族 %1 保留 %2 个版本，而此表只保留 %3 个。较旧的版本会丢失。</translation></message>
<message><source>The field %1 comes from the cell %2, or else from the old key.</source><translation>字段 %1 取自单元格 %2，没有时取自原行键。</translation></message>
<message><source>The field %1 comes from the cell %2.</source><translation>字段 %1 取自单元格 %2。</translation></message>
<message><source>The field %1 comes from the old key.</source><translation>字段 %1 取自原行键。</translation></message>
<message><source>The field %1 is the time of the row's newest cell.</source><translation>字段 %1 取该行最新单元格的时间。</translation></message>
<message><source>The field %1 is to come from the cell %2, but %3 has no such family. In the design, change 'family' or give the field a 'column'.</source><translation>字段 %1 应取自单元格 %2，但 %3 没有该列族。请在设计中修改“family”，或为该字段指定“column”。</translation></message>
<message><source>The field %1 moves from the old key into the cell %2.</source><translation>字段 %1 从原行键移入单元格 %2。</translation></message>
<message><source>The field '%1' is empty, and the key needs it.</source><translation>字段“%1”为空，而行键需要它。</translation></message>
<message><source>The files of family %1 have %2 %3, as RegionLens cannot write %4.</source><translation>RegionLens 无法写入 %4，因此列族 %1 的文件的 %2 为 %3。</translation></message>
<message><source>The header is line %1. What stands above it is skipped as a title.</source><translation>表头是第 %1 行，其上的内容视为标题，已跳过。</translation></message>
<message><source>The list of columns (--columns) must follow the keys in the order of their first appearance: %1.</source><translation>列的清单（--columns）必须按各个键首次出现的顺序排列：%1。</translation></message>
<message><source>The new table gets %1 regions, which share a sample of all the keys evenly.</source><translation>新表将预分区为 %1 个 Region，均分全部行键的样本。</translation></message>
<message><source>The new table gets one region, as this source's keys cannot be seen beforehand.</source><translation>无法预先得知此数据源的行键，新表将只有一个 Region。</translation></message>
<message><source>The new table gets one region.</source><translation>新表将只有一个 Region。</translation></message>
<message><source>The new table gets the design's %1 regions.</source><translation>新表将按设计预分区为 %1 个 Region。</translation></message>
<message><source>The new table gets the exported table's %1 regions.</source><translation>新表将沿用被导出表的 %1 个 Region。</translation></message>
<message><source>The old key's column (--keep-key) needs the form family:qualifier.</source><translation>存放原行键的列（--keep-key）应写成“列族:列限定符”的形式。</translation></message>
<message><source>The range is empty. Put its lower end first.</source><translation>区间为空。请把较小的一端写在前面。</translation></message>
<message><source>The records of lines %1 to %2 were written, except those listed. No later one was.</source><translation>第 %1 到 %2 行的记录已写入（列出的除外），之后的均未写入。</translation></message>
<message><source>The records of lines %1 to %2 were written, unless rejected. No later one was.</source><translation>第 %1 到 %2 行的记录已写入（被拒绝的除外），之后的均未写入。</translation></message>
<message><source>The row key cannot be the timestamp too (--key, --timestamp).</source><translation>行键不能同时作为时间戳（--key、--timestamp）。</translation></message>
<message><source>The row key is '%1', which comes first in the first object (--key).</source><translation>行键取“%1”，即第一个对象的第一个键（--key）。</translation></message>
<message><source>The row key is empty.</source><translation>行键为空。</translation></message>
<message><source>The rows come sorted</source><translation>数据已排好序</translation></message>
<message><source>The rows come sorted by key, so puts go to one region at a time; a bulk load does not mind.</source><translation>数据按行键排好了序，Put 会在同一时刻集中到一个 Region；BulkLoad 不受影响。</translation></message>
<message><source>The rows have more columns than CSV and TSV can hold: the limit is 16,383, with 4 MB of names. Choose some of them, or export as JSON Lines.</source><translation>这些行的列数超出了 CSV 和 TSV 的容量：上限为 16,383 列，列名共 4 MB。请只选择部分列，或导出为 JSON Lines。</translation></message>
<message><source>The rows with keys in %1 may have been loaded, and no others.</source><translation>行键在 %1 内的行可能已加载，其余均未加载。</translation></message>
<message><source>The rows with keys in %1 were loaded, and no others.</source><translation>行键在 %1 内的行已加载，其余均未加载。</translation></message>
<message><source>The rows with keys in %1 were loaded, those in %2 may have been, and no others.</source><translation>行键在 %1 内的行已加载，在 %2 内的行可能已加载，其余均未加载。</translation></message>
<message><source>The splits differ, which no alter changes. Regions: %1 in the source, %2 in the target.</source><translation>分区点不同，alter 无法改变这一点。源表有 %1 个 Region，目标表有 %2 个。</translation></message>
<message><source>The table %1 has no column family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>The table %1 has no column family %2. Add it, or move its folder away.</source><translation>表 %1 没有列族 %2。请添加该列族，或移走其文件夹。</translation></message>
<message><source>The table has no family %1.</source><translation>表中没有列族 %1。</translation></message>
<message><source>The table shows %1 as %2, but it is imported as text (--types).</source><translation>表中 %1 按 %2 显示，但此次按文本导入（--types）。</translation></message>
<message><source>The target %1 has no family %2. Comparing the schemas shows the alter that adds it.</source><translation>目标表 %1 没有列族 %2。比较表结构 可得到添加它的 alter 命令。</translation></message>
<message><source>The target %1 holds rows already. Choose another table, or add the rows to those (--merge).</source><translation>目标表 %1 中已有数据。请另选一张表，或将数据并入其中（--merge）。</translation></message>
<message><source>The target has no table %1.</source><translation>目标端没有表 %1。</translation></message>
<message><source>The target held rows before. What it has beyond the copy counts as a difference, and its delete markers hide copied cells that are older.</source><translation>目标表原本就有数据。其中多出的内容会算作差异，其删除标记也会屏蔽复制过来的较旧单元格。</translation></message>
<message><source>The target's family %1 has a shorter TTL, so older cells will be missing.</source><translation>目标表的列族 %1 的 TTL 更短，较旧的单元格会缺失。</translation></message>
<message><source>The target's family %1 is replicated, so the rows reach other clusters too.</source><translation>目标表的列族 %1 开启了集群复制，这些行也会同步到其他集群。</translation></message>
<message><source>The target's family %1 keeps fewer versions, so older ones will be missing.</source><translation>目标表的列族 %1 保留的版本更少，较旧的版本会缺失。</translation></message>
<message><source>The timestamp %1 is taken as milliseconds, which puts it in 1970. If it counts seconds or is a date, say so (--time-unit auto).</source><translation>时间戳 %1 按毫秒解释，对应 1970 年。如果它是秒数或日期，请指明（--time-unit auto）。</translation></message>
<message><source>The timestamp is empty.</source><translation>时间戳为空。</translation></message>
<message><source>There is no column '%1' (%2). The columns are: %3.</source><translation>列“%1”不存在（%2）。现有的列：%3。</translation></message>
<message><source>There is no column '%1' (--types). The columns are: %2.</source><translation>列“%1”不存在（--types）。现有的列：%2。</translation></message>
<message><source>There is no table %1.</source><translation>表 %1 不存在。</translation></message>
<message><source>There is no time zone '%1' (--time-zone). Write it as UTC, +08:00 or Asia/Shanghai.</source><translation>时区“%1”不存在（--time-zone）。请写成 UTC、+08:00 或 Asia/Shanghai。</translation></message>
<message><source>There is no type '%1' (--types). The types are: %2.</source><translation>类型“%1”不存在（--types）。可用的类型：%2。</translation></message>
<message><source>These rows come in no fixed order, so going on from one of them could miss others. Import all of them again, or use a query with ORDER BY.</source><translation>这些行的顺序不固定，从中途继续可能会遗漏。请重新全部导入，或使用带 ORDER BY 的查询。</translation></message>
<message><source>Values longer than the 32,767 characters that a cell of Excel holds: %1.</source><translation>有 %1 个值超过了 Excel 单元格 32,767 个字符的上限。</translation></message>
<message><source>Values that do not fit their column's type, and were written as they are: %1.</source><translation>有 %1 个值不符合所在列的类型，已按原样写出。</translation></message>
<message><source>You may not see the families of %1. Name one for the column '%2' (--family).</source><translation>无权查看 %1 的列族。请为列“%2”指定一个列族（--family）。</translation></message>
</context>
</TS>
