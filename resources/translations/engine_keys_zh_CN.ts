<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 gets</source><translation>%1 次点查</translation></message>
<message><source>%1 has version %2: it was written by a later release of RegionLens.</source><translation>%1 的版本为 %2，由更高版本的 RegionLens 写入。</translation></message>
<message><source>%1 holds no records.</source><translation>%1 中没有记录。</translation></message>
<message><source>%1 is not UTF-8 text. Save it with that encoding.</source><translation>%1 不是 UTF-8 文本。请以该编码保存。</translation></message>
<message><source>%1 is not a scratch table. Allow rows to be added to it, or use a scratch table.</source><translation>%1 不是临时表。请允许向其中添加行，或改用临时表。</translation></message>
<message><source>%1 is too large for '%2'.</source><translation>%1 对“%2”来说太大。</translation></message>
<message><source>%1 is too large for a design: the limit is %2 MB.</source><translation>%1 作为设计文件过大，上限为 %2 MB。</translation></message>
<message><source>%1 is too large for a whole number of 64 bits.</source><translation>%1 超出了 64 位整数的范围。</translation></message>
<message><source>%1 mod %2%3</source><translation>%1 mod %2%3</translation></message>
<message><source>%1 mod %2%3, signed</source><translation>%1 mod %2%3，带符号</translation></message>
<message><source>%1 reversed</source><translation>反转的 %1</translation></message>
<message><source>%1 rows a day for %2 days make %3 GB: %4 regions, %5 on each of %6 servers.</source><translation>每天 %1 行、保留 %2 天，共 %3 GB：%4 个 Region，%6 台服务器每台 %5 个。</translation></message>
<message><source>%1 rows lack the cell of a field, and are left out.</source><translation>%1 行缺少某个字段的单元格，已略去。</translation></message>
<message><source>%1 scans</source><translation>%1 次扫描</translation></message>
<message><source>%1, %2 bytes</source><translation>%1，%2 字节</translation></message>
<message><source>%1, %2 hex digits</source><translation>%1，%2 位十六进制</translation></message>
<message><source>%1, line %2, column '%3': %4</source><translation>%1 第 %2 行，列“%3”：%4</translation></message>
<message><source>%1, line %2: %3</source><translation>%1 第 %2 行：%3</translation></message>
<message><source>%1, line %2: It has %3 fields, and the header %4. A value that holds the separator needs quotes.</source><translation>%1 第 %2 行：该行有 %3 个字段，而表头有 %4 个。含分隔符的值需要加引号。</translation></message>
<message><source>%1, line %2: The header has more than one column '%3'.</source><translation>%1 第 %2 行：表头中有多个名为“%3”的列。</translation></message>
<message><source>%1, line %2: The header has no column '%3'. Its columns are: %4.</source><translation>%1 第 %2 行：表头中没有列“%3”。现有的列：%4。</translation></message>
<message><source>%1, line %2: This is not a key in UTF-8 text. Save the keys in the UTF-8 encoding, one a line, and write other bytes as \xNN.</source><translation>%1 第 %2 行：这不是 UTF-8 文本形式的行键。请以 UTF-8 编码保存，每行一个行键，其他字节写作 \xNN。</translation></message>
<message><source>%1, line %2: This looks like data. The file needs a header that names its columns.</source><translation>%1 第 %2 行：这一行像是数据。文件需要有写明列名的表头。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>'%1' cannot be '%2'. Choose from: %3.</source><translation>“%1”不能是“%2”。可选值：%3。</translation></message>
<message><source>'%1' cannot name the Java class. Use ASCII letters and digits, as in %2.</source><translation>“%1”不能作为 Java 类名。请使用 ASCII 字母和数字，如 %2。</translation></message>
<message><source>'%1' has an exponent, so it may have lost digits. Save it as a plain number.</source><translation>“%1”是科学计数法，可能已丢失位数。请保存为普通数字。</translation></message>
<message><source>'%1' has no value. For the text ~, # or null, use quotes.</source><translation>“%1”没有值。如果要写文本 ~、# 或 null，请加引号。</translation></message>
<message><source>'%1' is given twice.</source><translation>“%1”出现了两次。</translation></message>
<message><source>'%1' is missing from %2.</source><translation>%2中缺少“%1”。</translation></message>
<message><source>'%1' is no setting of %2, which takes: %3.</source><translation>%2没有“%1”这项设置。可用的设置：%3。</translation></message>
<message><source>'%1' is no setting of %2. Did you mean '%3'?</source><translation>%2没有“%1”这项设置。是否想写“%3”？</translation></message>
<message><source>'%1' is not a fixed offset from UTC, such as +08:00.</source><translation>“%1”不是 +08:00 这样的固定 UTC 偏移。</translation></message>
<message><source>'%1' is not a number or a time, so it takes neither 'divide' nor 'bytes'.</source><translation>“%1”不是数字或时间，不能指定“divide”或“bytes”。</translation></message>
<message><source>'%1' is not a time, so it has no days or months.</source><translation>“%1”不是时间，不能按天或按月查询。</translation></message>
<message><source>'%1' is not a time, so it takes no format.</source><translation>“%1”不是时间，不能指定格式。</translation></message>
<message><source>'%1' is not a time. If it is a spreadsheet's count of days, format that column as a date.</source><translation>“%1”不是时间。如果它是电子表格的日期序号，请将该列设为日期格式。</translation></message>
<message><source>'%1' is not a time. Write it as 2021-03-05 19:41:00, or as seconds or milliseconds since 1970.</source><translation>“%1”不是时间。请写成 2021-03-05 19:41:00，或自 1970 年起的秒数、毫秒数。</translation></message>
<message><source>'%1' is not a whole number with one of these units: %2.</source><translation>“%1”不是带以下单位之一的整数：%2。</translation></message>
<message><source>'%1' is not a whole number.</source><translation>“%1”不是整数。</translation></message>
<message><source>'%1' is true or false.</source><translation>“%1”应为 true 或 false。</translation></message>
<message><source>'%1' must be a number or a time for this part.</source><translation>此片段要求“%1”是数字或时间。</translation></message>
<message><source>'%1' must be from %2 to %3, not %4.</source><translation>“%1”应在 %2 到 %3 之间，实为 %4。</translation></message>
<message><source>'%1' takes a list: [a, b], or a line that starts with '- ' for each entry.</source><translation>“%1”需要一个列表：[a, b]，或每项一行、以“- ”开头。</translation></message>
<message><source>'%1' takes a number such as 1.5, not '%2'.</source><translation>“%1”应为 1.5 这样的数字，实为“%2”。</translation></message>
<message><source>'%1' takes at most %2 entries.</source><translation>“%1”最多接受 %2 项。</translation></message>
<message><source>'%1' takes one value. Put quotes around it if it has punctuation.</source><translation>“%1”只接受一个值。如果值中有标点，请加上引号。</translation></message>
<message><source>'bytes' must be 1, 2, 4 or 8, with no 'start' or 'length'.</source><translation>“bytes”应为 1、2、4 或 8，且不能同时指定“start”或“length”。</translation></message>
<message><source>'bytes' serves a hash. For a big-endian number in the key, use an integer part.</source><translation>“bytes”用于哈希。如需在行键中放入大端数字，请使用整数片段。</translation></message>
<message><source>'digits' must be from 0 to 100.</source><translation>“digits”应在 0 到 100 之间。</translation></message>
<message><source>'divide' must be at least 1.</source><translation>“divide”至少应为 1。</translation></message>
<message><source>'pad' is one byte, such as 0, ' ' or '\x00'.</source><translation>“pad”应为一个字节，如 0、' ' 或 '\x00'。</translation></message>
<message><source>1 scan</source><translation>1 次扫描</translation></message>
<message><source>A UUID needs the type 'text'.</source><translation>UUID 要求类型为“text”。</translation></message>
<message><source>A binary bucket has 1, 2, 4 or 8 bytes.</source><translation>二进制桶号应为 1、2、4 或 8 字节。</translation></message>
<message><source>A burst's factor must be from 0.001 to 10000.</source><translation>突发流量的倍数应在 0.001 到 10000 之间。</translation></message>
<message><source>A clock needs 'type: time'.</source><translation>时钟需要“type: time”。</translation></message>
<message><source>A clock needs the type 'time'.</source><translation>时钟要求类型为“time”。</translation></message>
<message><source>A design has at most %1 fields, and as many parts in its key.</source><translation>一个设计最多有 %1 个字段，行键的片段数上限与此相同。</translation></message>
<message><source>A design has at most %1 queries.</source><translation>一个设计最多有 %1 个查询。</translation></message>
<message><source>A design needs at least one field.</source><translation>设计至少需要一个字段。</translation></message>
<message><source>A design takes at most %1 records. Use a part of the data.</source><translation>一个设计最多接受 %1 条记录。请只使用一部分数据。</translation></message>
<message><source>A field needs a name.</source><translation>字段需要名称。</translation></message>
<message><source>A file of keys fills one field. Give each other field a generator.</source><translation>行键文件只填充一个字段。请为其余每个字段指定生成器。</translation></message>
<message><source>A formatted time needs a format, such as yyyyMMddHHmmss.</source><translation>格式化的时间需要一个格式，如 yyyyMMddHHmmss。</translation></message>
<message><source>A formatted time takes neither 'divide' nor 'bytes'.</source><translation>格式化的时间不能指定“divide”或“bytes”。</translation></message>
<message><source>A hash needs at least one field.</source><translation>哈希至少需要一个字段。</translation></message>
<message><source>A hash takes at most %1 inputs.</source><translation>哈希最多接受 %1 个输入。</translation></message>
<message><source>A literal needs at least one byte.</source><translation>常量至少需要一个字节。</translation></message>
<message><source>A part of the key is one of literal, text, integer, time, reversed, reversed_time, hash, random_salt, phoenix_salt and bucket, as in '- text: phone'.</source><translation>行键的片段应为 literal、text、integer、time、reversed、reversed_time、hash、random_salt、phoenix_salt、bucket 之一，如“- text: phone”。</translation></message>
<message><source>A query needs a name.</source><translation>查询需要名称。</translation></message>
<message><source>A query needs bounds for each field of its design.</source><translation>查询需要为设计中的每个字段给出范围。</translation></message>
<message><source>A range needs a number or a time, and '%1' is neither.</source><translation>范围条件需要数字或时间，而“%1”两者都不是。</translation></message>
<message><source>A sample of a table has at most %1 records.</source><translation>表的样本最多有 %1 条记录。</translation></message>
<message><source>A second YAML document begins here. A file holds one design.</source><translation>此处开始了第二个 YAML 文档。一个文件只能存放一个设计。</translation></message>
<message><source>A space or tab at the start or end of a line is part of its key (first on line %1).</source><translation>行首或行尾的空格、制表符也是行键的一部分（首次出现在第 %1 行）。</translation></message>
<message><source>A time must be above zero.</source><translation>时长必须大于零。</translation></message>
<message><source>A time zone is at most 18 hours from UTC.</source><translation>时区与 UTC 最多相差 18 小时。</translation></message>
<message><source>An input has a field or a literal, not both.</source><translation>一个输入只能是字段或常量之一。</translation></message>
<message><source>An integer has a width of 1, 2, 4 or 8 bytes, not %1.</source><translation>整数的宽度应为 1、2、4 或 8 字节，实为 %1。</translation></message>
<message><source>Cannot read %1: %2</source><translation>无法读取 %1：%2</translation></message>
<message><source>Cannot use a temporary file in %1: %2. TMPDIR chooses another folder.</source><translation>无法在 %1 中使用临时文件：%2。可用 TMPDIR 指定其他文件夹。</translation></message>
<message><source>Each burst must end after it starts, and lie within the clock's time.</source><translation>每段突发流量的结束时间必须晚于开始时间，且位于时钟的时间范围内。</translation></message>
<message><source>Each input of a hash needs a field or a literal.</source><translation>哈希的每个输入都需要一个字段或常量。</translation></message>
<message><source>Expected %1 here, as settings of the form 'name: value'.</source><translation>此处应为%1，写成“名称: 值”形式的设置。</translation></message>
<message><source>Expected the name of a setting here.</source><translation>此处应为设置的名称。</translation></message>
<message><source>In the row %1, '%2' cannot be read as the field '%3'. Check its type and 'binary_cell'.</source><translation>行 %1 中的“%2”无法按字段“%3”读取。请检查其类型和“binary_cell”。</translation></message>
<message><source>It has more than %1 bursts.</source><translation>其突发流量超过 %1 段。</translation></message>
<message><source>Its 'from' must not be above its 'to'.</source><translation>其“from”不能大于“to”。</translation></message>
<message><source>Its clock needs a 'from' that is before its 'to'.</source><translation>其时钟的“from”必须早于“to”。</translation></message>
<message><source>Its count must be from 1 to %1.</source><translation>其数量应在 1 到 %1 之间。</translation></message>
<message><source>Its exponent must be from 0 to 10.</source><translation>其指数应在 0 到 10 之间。</translation></message>
<message><source>Its step must be at least 1 ms.</source><translation>其步长至少应为 1 ms。</translation></message>
<message><source>Line %1, column '%2': '%3' looks like a long number that a spreadsheet has rounded. Save that column as text.</source><translation>第 %1 行，列“%2”：“%3”像是被电子表格舍入过的长数字。请将该列保存为文本。</translation></message>
<message><source>Long.MAX_VALUE minus the %1 %2 overflows.</source><translation>Long.MAX_VALUE 减去 %1 的值 %2 会溢出。</translation></message>
<message><source>Long.MAX_VALUE − %1</source><translation>Long.MAX_VALUE − %1</translation></message>
<message><source>No daily volume is stated: %1 regions, two on each of %2 servers.</source><translation>未给出每日数据量：%1 个 Region，%2 台服务器每台 2 个。</translation></message>
<message><source>On a cluster the load generator drives only its own scratch tables, and %1 is not one. Let it make a scratch table with the same splits.</source><translation>在集群上，负载生成器只对自己创建的临时表施压，而 %1 不是。请让它创建一张分区点相同的临时表。</translation></message>
<message><source>Padding a number with digits changes it, unless they are zeros on its left.</source><translation>用数字填充会改变数值，除非是在左侧补零。</translation></message>
<message><source>Phoenix's salt must be the first part of the key, with more after it.</source><translation>Phoenix 的盐值必须是行键的第一个片段，且其后还要有其他片段。</translation></message>
<message><source>Phoenix, %1 buckets</source><translation>Phoenix，%1 个桶</translation></message>
<message><source>Put bytes such as \xFF between single quotes, not double ones.</source><translation>\xFF 这样的字节请放在单引号内，不要用双引号。</translation></message>
<message><source>Reads cannot be more than 100 percent of the load.</source><translation>读请求的占比不能超过 100%。</translation></message>
<message><source>Record %1: %2</source><translation>第 %1 条记录：%2</translation></message>
<message><source>Sampling the table %1 needs a connection.</source><translation>对表 %1 采样需要连接。</translation></message>
<message><source>Splits are a list of keys, or 'algorithm' and 'regions', or 'first' and 'last', or 'start', 'end' and 'regions'.</source><translation>分区点可写为行键列表，或“algorithm”加“regions”，或“first”加“last”，或“start”“end”加“regions”。</translation></message>
<message><source>String.hashCode() takes text, and '%1' is given as bytes. Choose another hash.</source><translation>String.hashCode() 只接受文本，而“%1”以字节形式给出。请选择其他哈希算法。</translation></message>
<message><source>The %1 %2 does not fit a signed integer of %3 bits.</source><translation>%1 的值 %2 超出了 %3 位有符号整数的范围。</translation></message>
<message><source>The %1 %2 is not in the years 1 to 9999.</source><translation>%1 的值 %2 不在公元 1 年到 9999 年之间。</translation></message>
<message><source>The %1 '%2' has %3 bytes, more than its width of %4.</source><translation>%1 的值“%2”有 %3 字节，超过了其宽度 %4。</translation></message>
<message><source>The bucket %1 does not fit a width of %2.</source><translation>桶号 %1 超出了宽度 %2。</translation></message>
<message><source>The data comes from one of 'csv', 'keys' and 'table'.</source><translation>数据来源应为“csv”“keys”“table”之一。</translation></message>
<message><source>The data needs the path of its file.</source><translation>需要数据文件的路径。</translation></message>
<message><source>The date '%1' is ambiguous: its year has no four digits. Write it as 2021-03-05, or give the field 'dates: day-first' or 'dates: month-first'.</source><translation>日期“%1”有歧义：年份不是四位数。请写成 2021-03-05，或为该字段指定“dates: day-first”或“dates: month-first”。</translation></message>
<message><source>The date '%1' is ambiguous: the day or the month may come first. Write it as 2021-03-05, or give the field 'dates: day-first' or 'dates: month-first'.</source><translation>日期“%1”有歧义：无法确定日在前还是月在前。请写成 2021-03-05，或为该字段指定“dates: day-first”或“dates: month-first”。</translation></message>
<message><source>The design</source><translation>设计</translation></message>
<message><source>The field '%1' cannot be generated. %2</source><translation>无法生成字段“%1”。%2</translation></message>
<message><source>The field '%1' has no values. Give it a generator, or take the data from a file or table.</source><translation>字段“%1”没有取值。请为它指定生成器，或从文件、表中取数据。</translation></message>
<message><source>The header is on line %1; what stands above it is skipped.</source><translation>表头在第 %1 行，其上的内容已跳过。</translation></message>
<message><source>The key needs at least one part.</source><translation>行键至少需要一个片段。</translation></message>
<message><source>The padding must be an ASCII character.</source><translation>填充字符必须是 ASCII 字符。</translation></message>
<message><source>The query '%1' asks by '%2' twice.</source><translation>查询“%1”的条件中“%2”出现了两次。</translation></message>
<message><source>The query '%1' needs at least one field to ask by.</source><translation>查询“%1”至少需要一个条件字段。</translation></message>
<message><source>The range of '%1' must be at least 1 wide.</source><translation>“%1”的范围宽度至少应为 1。</translation></message>
<message><source>The rate must be at least one row a second.</source><translation>速率至少应为 1 行/秒。</translation></message>
<message><source>The rate must be from 1 to %1 rows a second.</source><translation>速率应在 1 到 %1 行/秒之间。</translation></message>
<message><source>The sample is short runs of rows from all over the table, so it is approximate.</source><translation>样本由全表各处的多段连续行组成，因此结果是近似的。</translation></message>
<message><source>The table's regions leave no room for generated keys.</source><translation>该表的 Region 没有给生成的行键留出空间。</translation></message>
<message><source>The time format '%1' has '%2'. Use yyyy, yy, MM, dd, HH, mm, ss and SSS, and put other letters in single quotes.</source><translation>时间格式“%1”中含有“%2”。请使用 yyyy、yy、MM、dd、HH、mm、ss 和 SSS，其他字母请放在单引号内。</translation></message>
<message><source>The time format '%1' has a quote that is not closed.</source><translation>时间格式“%1”中有未闭合的引号。</translation></message>
<message><source>The time format '%1' shows no part of a time. Try yyyyMMdd.</source><translation>时间格式“%1”不含时间的任何部分。可尝试 yyyyMMdd。</translation></message>
<message><source>The value is missing.</source><translation>缺少值。</translation></message>
<message><source>The version must be %1.</source><translation>版本必须是 %1。</translation></message>
<message><source>There is no field '%1'. The fields are: %2.</source><translation>字段“%1”不存在。现有字段：%2。</translation></message>
<message><source>There is no sample design '%1'.</source><translation>示例设计“%1”不存在。</translation></message>
<message><source>These records were not opened for this design.</source><translation>这些记录不是为此设计打开的。</translation></message>
<message><source>This is not valid YAML: %1. Indent with spaces, and put quotes around punctuation.</source><translation>这不是有效的 YAML：%1。请用空格缩进，并给标点加上引号。</translation></message>
<message><source>This part holds a number, so it takes no format, start or length.</source><translation>此片段存放数字，不能指定格式、起始位置或长度。</translation></message>
<message><source>This part needs one field.</source><translation>此片段需要一个字段。</translation></message>
<message><source>This system's OpenSSL does not offer MD5.</source><translation>本机的 OpenSSL 不提供 MD5。</translation></message>
<message><source>Two fields are named '%1'.</source><translation>有两个字段都叫“%1”。</translation></message>
<message><source>a design</source><translation>设计</translation></message>
<message><source>full scan</source><translation>全表扫描</translation></message>
<message><source>get</source><translation>点查</translation></message>
<message><source>int%1, big-endian%2</source><translation>int%1，大端%2</translation></message>
<message><source>literal</source><translation>常量</translation></message>
<message><source>padded to %1, reversed%2</source><translation>填充到 %1 位，反转%2</translation></message>
<message><source>random mod %1%2</source><translation>随机数 mod %1%2</translation></message>
<message><source>reversed%1</source><translation>反转%1</translation></message>
<message><source>text%1</source><translation>文本%1</translation></message>
<message><source>text, padded to %1%2</source><translation>文本，填充到 %1 位%2</translation></message>
<message><source>the data</source><translation>数据源</translation></message>
<message><source>the query's fields</source><translation>查询的字段</translation></message>
<message><source>the volume</source><translation>数据量</translation></message>
<message><source>these splits</source><translation>预分区设置</translation></message>
<message><source>this burst</source><translation>此突发时段</translation></message>
<message><source>this field</source><translation>此字段</translation></message>
<message><source>this input</source><translation>此输入</translation></message>
<message><source>this part</source><translation>此片段</translation></message>
<message><source>this query</source><translation>此查询</translation></message>
<message><source>this range</source><translation>此区间</translation></message>
</context>
</TS>
