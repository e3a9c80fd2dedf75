<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 cannot be '%2'. Choose one of %3.</source><translation>%1 不能是“%2”。可选值：%3。</translation></message>
<message><source>%1 cannot be '%2'. Give a class's full name, such as %3.</source><translation>%1 不能是“%2”。请给出类的全名，如 %3。</translation></message>
<message><source>%1 must be a whole number from %2 to %3, not '%4'.</source><translation>%1 应为 %2 到 %3 之间的整数，实为“%4”。</translation></message>
<message><source>%1 must be true or false, not '%2'.</source><translation>%1 应为 true 或 false，实为“%2”。</translation></message>
<message><source>'%1' cannot be a family's name. It needs 1 to 127 bytes, no '.' at the start, and no colon, slash, backslash or control character.</source><translation>“%1”不能作为列族名。列族名应为 1 到 127 字节，不以“.”开头，且不含冒号、斜杠、反斜杠或控制字符。</translation></message>
<message><source>'%1' cannot be a namespace's name. Use letters, digits and '_', up to 255 bytes.</source><translation>“%1”不能作为命名空间名。请使用字母、数字和“_”，最长 255 字节。</translation></message>
<message><source>'%1' cannot be a snapshot's name. Use letters, digits and '_', and after the first character also '-' and '.'.</source><translation>“%1”不能作为快照名。请使用字母、数字和“_”，首字符之后还可以用“-”和“.”。</translation></message>
<message><source>'%1' cannot be a table's name. Use letters, digits and '_', and after the first character also '-' and '.', up to 255 bytes.</source><translation>“%1”不能作为表名。请使用字母、数字和“_”，首字符之后还可以用“-”和“.”，最长 255 字节。</translation></message>
<message><source>1 sends the family's edits to the cluster's replication peers.</source><translation>设为 1 时，该列族的修改会发送给集群复制的对端。</translation></message>
<message><source>A ( is expected at character %1: %2</source><translation>第 %1 个字符处应为 (：%2</translation></message>
<message><source>A BigDecimal to compare with needs an exponent within ±65,535.</source><translation>用于比较的 BigDecimal，其指数必须在 ±65,535 以内。</translation></message>
<message><source>A cell of row %1 takes %2 bytes; the limit is %3.</source><translation>行 %1 有一个单元格达 %2 字节，上限为 %3。</translation></message>
<message><source>A comma or ) is expected at character %1: %2</source><translation>第 %1 个字符处应为逗号或 )：%2</translation></message>
<message><source>A counter is 8 bytes wide, but this value has %1.</source><translation>计数器应为 8 字节，而此值有 %1 字节。</translation></message>
<message><source>A delete hides only earlier writes, and a surplus version never comes back.</source><translation>删除只屏蔽在它之前的写入，多余的版本也不会重新出现。</translation></message>
<message><source>A file's blocks leave the cache as soon as it is closed.</source><translation>文件一关闭，其块即被移出缓存。</translation></message>
<message><source>A filter of %1 bytes is too long; the limit is %2.</source><translation>过滤器长达 %1 字节，上限为 %2。</translation></message>
<message><source>A filter, such as PrefixFilter('abc'), is expected at character %1.</source><translation>第 %1 个字符处应为过滤器，如 PrefixFilter('abc')。</translation></message>
<message><source>A flush puts its data blocks into the cache, for rows that are read soon.</source><translation>刷写时将数据块放入缓存，适合写入后很快被读取的行。</translation></message>
<message><source>A large value</source><translation>MOB 阈值</translation></message>
<message><source>A new file's Bloom filter goes into the cache as it is written.</source><translation>新文件的布隆过滤器在写入时即放入缓存。</translation></message>
<message><source>A new file's index blocks go into the cache as they are written.</source><translation>新文件的索引块在写入时即放入缓存。</translation></message>
<message><source>A new table can have at most %1 regions, not %2.</source><translation>新表最多有 %1 个 Region，实为 %2 个。</translation></message>
<message><source>A number has 1 to %1 digits, not %2.</source><translation>数字应有 1 到 %1 位，实为 %2 位。</translation></message>
<message><source>A number, such as 'bigdecimal:19.9', is expected at character %1.</source><translation>第 %1 个字符处应为数字，如 'bigdecimal:19.9'。</translation></message>
<message><source>A raw scan takes whole families, not single columns.</source><translation>RAW 扫描只能指定整个列族，不能指定单独的列。</translation></message>
<message><source>A region splits when its store files outgrow this.</source><translation>StoreFile 超过此大小时，Region 会拆分。</translation></message>
<message><source>A region writes its MemStores to store files when they outgrow this.</source><translation>MemStore 超过此大小时，Region 将其刷写为 StoreFile。</translation></message>
<message><source>A row key cannot be empty.</source><translation>行键不能为空。</translation></message>
<message><source>A row key of %1 bytes is too long; the limit is %2.</source><translation>行键过长：%1 字节，上限为 %2。</translation></message>
<message><source>A space or tab at the start or end of a line is part of its key, as in HBase (line %1).</source><translation>与 HBase 一样，行首或行尾的空格、制表符也是分区点的一部分（第 %1 行）。</translation></message>
<message><source>A split key cannot be empty.</source><translation>分区点不能为空。</translation></message>
<message><source>A start and an end key make at least 3 regions, not %1.</source><translation>指定起始键和结束键时至少有 3 个 Region，实为 %1 个。</translation></message>
<message><source>A timestamp cannot be negative: %1.</source><translation>时间戳不能为负：%1。</translation></message>
<message><source>A value of %1 bytes is no %2.</source><translation>%1 字节的值不是 %2。</translation></message>
<message><source>A version expires this long after its timestamp.</source><translation>版本的存活时长，从其时间戳算起，到期即失效。</translation></message>
<message><source>A whole number from 0 up, without quotes, is expected at character %1.</source><translation>第 %1 个字符处应为不带引号且不小于 0 的整数。</translation></message>
<message><source>AND or OR, in capitals, is expected at character %1.</source><translation>第 %1 个字符处应为大写的 AND 或 OR。</translation></message>
<message><source>AND, OR or ) is expected at character %1.</source><translation>第 %1 个字符处应为 AND、OR 或 )。</translation></message>
<message><source>An argument is missing at character %1: %2</source><translation>第 %1 个字符处缺少参数：%2</translation></message>
<message><source>An encoded block stores a repeated tag once.</source><translation>在编码后的块中，重复的标签只存一次。</translation></message>
<message><source>Automatic compactions</source><translation>自动 Compaction</translation></message>
<message><source>Blank lines were skipped (line %1). HBase's own shell rejects a splits file that has any.</source><translation>已跳过空行（第 %1 行）。HBase 自带的 Shell 不接受含空行的分区点文件。</translation></message>
<message><source>Block cache</source><translation>块缓存</translation></message>
<message><source>Block encoding</source><translation>数据块编码</translation></message>
<message><source>Block size</source><translation>块大小</translation></message>
<message><source>Bloom filter</source><translation>布隆过滤器</translation></message>
<message><source>Cache new data</source><translation>写入时缓存数据</translation></message>
<message><source>Cache new filters</source><translation>写入时缓存布隆过滤器</translation></message>
<message><source>Cache new indexes</source><translation>写入时缓存索引</translation></message>
<message><source>Cannot read the splits file %1: %2.</source><translation>无法读取分区点文件 %1：%2。</translation></message>
<message><source>Cannot use %1: %2.</source><translation>无法使用 %1：%2。</translation></message>
<message><source>Cannot write %1: the disk is full. Free some space and try again.</source><translation>无法写入 %1：磁盘已满。请释放空间后重试。</translation></message>
<message><source>Codec of compactions</source><translation>Compaction 压缩算法</translation></message>
<message><source>Compactions write with this instead of COMPRESSION.</source><translation>Compaction 写文件时用它代替 COMPRESSION。</translation></message>
<message><source>Compress tags</source><translation>压缩标签</translation></message>
<message><source>Compression</source><translation>压缩</translation></message>
<message><source>Copies in HDFS</source><translation>HDFS 副本数</translation></message>
<message><source>Durability</source><translation>持久化级别</translation></message>
<message><source>Either true or false, without quotes, is expected at character %1.</source><translation>第 %1 个字符处应为不带引号的 true 或 false。</translation></message>
<message><source>Evict on close</source><translation>关闭时淘汰</translation></message>
<message><source>Family %1 is named twice.</source><translation>列族 %1 出现了两次。</translation></message>
<message><source>Favour in the cache</source><translation>缓存中优先保留</translation></message>
<message><source>Flush size</source><translation>刷写阈值</translation></message>
<message><source>Flushes less often: BASIC packs the MemStore, and EAGER also drops surplus versions.</source><translation>减少刷写次数：BASIC 使 MemStore 更紧凑，EAGER 还会丢弃多余的版本。</translation></message>
<message><source>Hex takes two digits for each byte, such as 00 FF 41.</source><translation>十六进制的每个字节写两位，如 00 FF 41。</translation></message>
<message><source>How far a write has gone into the log when it is acknowledged.</source><translation>确认一次写入时，它在 WAL 中已持久化到什么程度。</translation></message>
<message><source>How many copies HDFS keeps of each new file; 0 leaves it to HDFS.</source><translation>HDFS 为每个新文件保留多少个副本；0 表示由 HDFS 决定。</translation></message>
<message><source>How many of the newest versions stay even when they have expired.</source><translation>即使已过期，仍保留多少个最新版本。</translation></message>
<message><source>How many versions of each cell the family keeps.</source><translation>列族为每个单元格保留多少个版本。</translation></message>
<message><source>How the keys within a block are shortened or indexed.</source><translation>块内的键如何缩短或建立索引。</translation></message>
<message><source>In family %1, MIN_VERSIONS (%2) cannot be more than VERSIONS (%3).</source><translation>列族 %1 的 MIN_VERSIONS（%2）不能大于 VERSIONS（%3）。</translation></message>
<message><source>Internal error: %1</source><translation>内部错误：%1</translation></message>
<message><source>Keep deleted cells</source><translation>保留已删除的单元格</translation></message>
<message><source>Keeps large values in MOB files, which compactions seldom rewrite.</source><translation>将大值存入 MOB 文件，Compaction 很少重写这些文件。</translation></message>
<message><source>Keeps the blocks that were read in memory for later reads.</source><translation>将读过的块留在内存中，供后续读取使用。</translation></message>
<message><source>Kind of disk</source><translation>存储策略</translation></message>
<message><source>Large values apart</source><translation>启用 MOB</translation></message>
<message><source>Lets a get skip the store files that do not hold its row.</source><translation>让点查跳过不含目标行的 StoreFile。</translation></message>
<message><source>Line %1 is not UTF-8 text. Save the keys in the UTF-8 encoding, and write other bytes as \xNN.</source><translation>第 %1 行不是 UTF-8 文本。请以 UTF-8 编码保存，其他字节写作 \xNN。</translation></message>
<message><source>Major ones</source><translation>Major Compaction</translation></message>
<message><source>Merges</source><translation>合并</translation></message>
<message><source>Minor ones</source><translation>Minor Compaction</translation></message>
<message><source>NaN is neither below, above nor equal to any number.</source><translation>NaN 不小于、不大于也不等于任何数字。</translation></message>
<message><source>Number of regions must be greater than 1</source><translation>Region 数必须大于 1</translation></message>
<message><source>One of &lt;, &lt;=, =, !=, &gt;= and &gt; is expected at character %1.</source><translation>第 %1 个字符处应为 &lt;、&lt;=、=、!=、&gt;=、&gt; 之一。</translation></message>
<message><source>One of binary:, binaryprefix:, substring:, regexstring: and regexstringnocase: is expected at character %1.</source><translation>第 %1 个字符处应为 binary:、binaryprefix:、substring:、regexstring:、regexstringnocase: 之一。</translation></message>
<message><source>Order of arrival</source><translation>按到达顺序</translation></message>
<message><source>Packed MemStore</source><translation>内存 Compaction</translation></message>
<message><source>Prefetch</source><translation>预取</translation></message>
<message><source>Read-only</source><translation>只读</translation></message>
<message><source>Reads each file into the cache when it is opened; the family should fit there.</source><translation>打开文件时将其读入缓存；缓存应能容纳整个列族。</translation></message>
<message><source>Regions may be merged.</source><translation>允许合并 Region。</translation></message>
<message><source>Regions may split.</source><translation>允许 Region 拆分。</translation></message>
<message><source>Replication scope</source><translation>复制范围</translation></message>
<message><source>Small blocks suit gets; large blocks suit scans and compress better.</source><translation>小块适合点查；大块适合扫描，压缩效果也更好。</translation></message>
<message><source>Smaller store files, for some processor time on each block read or written.</source><translation>StoreFile 更小，代价是每次读写块都要消耗一些 CPU。</translation></message>
<message><source>Split policy</source><translation>拆分策略</translation></message>
<message><source>Split size</source><translation>拆分阈值</translation></message>
<message><source>Splits</source><translation>拆分</translation></message>
<message><source>Splits file %1 doesn't exist</source><translation>分区点文件 %1 不存在</translation></message>
<message><source>Stopped.</source><translation>已停止。</translation></message>
<message><source>Store files are merged in the background.</source><translation>在后台对 StoreFile 执行 Compaction。</translation></message>
<message><source>Table %1 needs at least one column family.</source><translation>表 %1 至少需要一个列族。</translation></message>
<message><source>Text in single quotes, such as 'abc', is expected at character %1.</source><translation>第 %1 个字符处应为单引号内的文本，如 'abc'。</translation></message>
<message><source>The ( at character %1 is not closed.</source><translation>第 %1 个字符处的 ( 未闭合。</translation></message>
<message><source>The ) at character %1 closes nothing.</source><translation>第 %1 个字符处的 ) 没有对应的左括号。</translation></message>
<message><source>The codec of major compactions alone, from HBase 2.5.</source><translation>仅用于 Major Compaction 的压缩算法，HBase 2.5 起支持。</translation></message>
<message><source>The codec of minor compactions alone, from HBase 2.5.</source><translation>仅用于 Minor Compaction 的压缩算法，HBase 2.5 起支持。</translation></message>
<message><source>The comparator %2 at character %1 goes only with = and !=.</source><translation>第 %1 个字符处的比较器 %2 只能与 = 和 != 搭配。</translation></message>
<message><source>The filter nests more than %2 deep at character %1.</source><translation>过滤器在第 %1 个字符处嵌套超过 %2 层。</translation></message>
<message><source>The first and last key must differ in one number only, of up to 18 digits, as 001| and 300| do. '%1' and '%2' do not.</source><translation>首尾两个分区点只能有一个数字不同（最多 18 位），如 001| 和 300|。“%1”和“%2”不符合要求。</translation></message>
<message><source>The key on line %1 has %2 bytes; the limit is %3.</source><translation>第 %1 行的分区点有 %2 字节，上限为 %3。</translation></message>
<message><source>The kind of disk on which HDFS places new files.</source><translation>HDFS 将新文件放在哪种磁盘上。</translation></message>
<message><source>The number at character %1 is above the limit of %2.</source><translation>第 %1 个字符处的数字超过了上限 %2。</translation></message>
<message><source>The number of versions must be at least 1, not %1.</source><translation>版本数至少应为 1，实为 %1。</translation></message>
<message><source>The numbers must climb from zero or more, not run from %1 to %2.</source><translation>数字应从不小于零的值开始递增，而不是从 %1 到 %2。</translation></message>
<message><source>The operation did not finish in time.</source><translation>操作超时。</translation></message>
<message><source>The prefix at character %1 is longer than a row key can be.</source><translation>第 %1 个字符处的前缀超过了行键的最大长度。</translation></message>
<message><source>The prefix at character %1 is repeated.</source><translation>第 %1 个字符处的前缀重复。</translation></message>
<message><source>The quote at character %1 is not closed. Within quotes, write a quote twice.</source><translation>第 %1 个字符处的引号未闭合。引号内的引号请写两遍。</translation></message>
<message><source>The regular expression is wrong at character %1: %2.</source><translation>正则表达式在第 %1 个字符处有误：%2。</translation></message>
<message><source>The regular expression needs too much work on the %1 bytes that start “%2”. Anchor it with ^, or avoid a repeat within a repeat.</source><translation>正则表达式在以“%2”开头的 %1 个字节上开销过大。请用 ^ 锚定，或避免嵌套的重复。</translation></message>
<message><source>The split key %1 is repeated, on lines %2.</source><translation>分区点 %1 重复，见第 %2 行。</translation></message>
<message><source>The split key %1 is repeated.</source><translation>分区点 %1 重复。</translation></message>
<message><source>The split keys take more than %1 MB.</source><translation>分区点总共超过 %1 MB。</translation></message>
<message><source>The start key cannot be empty: it is where the first region ends.</source><translation>起始键不能为空：它是第一个 Region 的结束位置。</translation></message>
<message><source>The start key must be smaller than the end key.</source><translation>起始键必须小于结束键。</translation></message>
<message><source>The step must be at least 1, not %1.</source><translation>步长至少应为 1，实为 %1。</translation></message>
<message><source>The table refuses writes.</source><translation>该表拒绝写入。</translation></message>
<message><source>The time range from %1 to %2 is negative or ends before it starts.</source><translation>从 %1 到 %2 的时间范围为负，或结束早于开始。</translation></message>
<message><source>The write to row %1 has no columns.</source><translation>对行 %1 的写入不含任何列。</translation></message>
<message><source>There are too many lines: a new table can have at most %1 regions.</source><translation>行数过多：新表最多有 %1 个 Region。</translation></message>
<message><source>There is an argument too many at character %1: %2</source><translation>第 %1 个字符处多了一个参数：%2</translation></message>
<message><source>There is no filter “%2” (character %1).</source><translation>过滤器“%2”不存在（第 %1 个字符）。</translation></message>
<message><source>There is no filter “%2” (character %1). Did you mean %3?</source><translation>过滤器“%2”不存在（第 %1 个字符）。是否想写 %3？</translation></message>
<message><source>There is no option %1.</source><translation>选项 %1 不存在。</translation></message>
<message><source>There is no option %1. Did you mean %2?</source><translation>选项 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no room for regions between keys that differ only in trailing zero bytes.</source><translation>两个行键仅末尾的零字节不同，其间容不下 Region。</translation></message>
<message><source>There is no split algorithm %1. Choose %2, %3 or %4.</source><translation>预分区算法 %1 不存在。请选择 %2、%3 或 %4。</translation></message>
<message><source>There is no split algorithm %1. Did you mean %2?</source><translation>预分区算法 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is not enough memory.</source><translation>内存不足。</translation></message>
<message><source>This connection cannot do that.</source><translation>此连接不支持该操作。</translation></message>
<message><source>This family's blocks are the last to leave the block cache.</source><translation>此列族的块最后才会被块缓存淘汰。</translation></message>
<message><source>Time to live</source><translation>存活时间</translation></message>
<message><source>Versions kept</source><translation>保留版本数</translation></message>
<message><source>Versions that outlive the TTL</source><translation>过期后保留的版本数</translation></message>
<message><source>When a region splits by itself: early while there are few, by size, by load or never.</source><translation>Region 何时自动拆分：Region 较少时提早拆分、按大小、按负载，或从不拆分。</translation></message>
<message><source>Whether a read of an earlier time still finds cells that were deleted later.</source><translation>读取较早的时间点时，是否仍能读到之后才删除的单元格。</translation></message>
<message><source>With IS_MOB, a value of more than this goes into a MOB file.</source><translation>启用 IS_MOB 时，超过此大小的值存入 MOB 文件。</translation></message>
<message><source>a character class cannot hold [ or &amp;&amp; without a backslash</source><translation>字符类中的 [ 或 &amp;&amp; 必须用反斜杠转义</translation></message>
<message><source>“%1” is neither a time such as 2021-03-05 10:02:11.204 nor milliseconds.</source><translation>“%1”既不是 2021-03-05 10:02:11.204 这样的时间，也不是毫秒数。</translation></message>
<message><source>“%1” is neither true nor false.</source><translation>“%1”既不是 true 也不是 false。</translation></message>
<message><source>“%1” is not a decimal number, such as 19.90.</source><translation>“%1”不是 19.90 这样的十进制数。</translation></message>
<message><source>“%1” is not a number such as 13 or -0.5, of up to 100 digits.</source><translation>“%1”不是 13 或 -0.5 这样的数字（最多 100 位）。</translation></message>
<message><source>“%1” is not a number, such as 12.5 or -3e8, that fits in %2 bytes.</source><translation>“%1”不是 %2 字节能容纳的数字（如 12.5 或 -3e8）。</translation></message>
<message><source>“%1” is not a whole number from %2 to %3.</source><translation>“%1”不是 %2 到 %3 之间的整数。</translation></message>
</context>
</TS>
