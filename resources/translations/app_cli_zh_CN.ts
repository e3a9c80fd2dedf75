<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 holds no split keys, so there is one region.</source><translation>%1 中没有分区点，因此只有 1 个 Region。</translation></message>
<message><source>%1 is an embedded store, which the window, shell or import that holds it records. To record a cluster, give --profile, --zookeeper or --registry.</source><translation>%1 是内嵌存储，由占用它的窗口、Shell 或导入任务记录负载。要记录集群，请指定 --profile、--zookeeper 或 --registry。</translation></message>
<message><source>%1 is required.</source><translation>缺少 %1。</translation></message>
<message><source>%1 needs --output.</source><translation>%1 需要 --output。</translation></message>
<message><source>%1 needs a value.</source><translation>%1 需要一个值。</translation></message>
<message><source>%1 on %2</source><translation>%2 上的 %1</translation></message>
<message><source>%1 on %2 (%3)</source><translation>%1，已连接 %2（%3）</translation></message>
<message><source>%1 on %2 (%3, read-only)</source><translation>%1，已连接 %2（%3，只读）</translation></message>
<message><source>%1 records read</source><translation>已读取 %1 条记录</translation></message>
<message><source>%1 records written</source><translation>已写入 %1 条记录</translation></message>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 rows, %2 cells, checksum %3</source><translation>%1 行，%2 个单元格，校验和 %3</translation></message>
<message><source>%1 rows, %2 of %3 regions done</source><translation>%1 行，已完成 %2/%3 个 Region</translation></message>
<message><source>%1 takes a whole number from %2 to %3, not '%4'.</source><translation>%1 应为 %2 到 %3 的整数，而不是“%4”。</translation></message>
<message><source>%1 takes a whole number, not '%2'.</source><translation>%1 应为整数，而不是“%2”。</translation></message>
<message><source>%1 takes one of %2, not '%3'.</source><translation>%1 应为 %2 之一，而不是“%3”。</translation></message>
<message><source>%1 to %2</source><translation>%1 至 %2</translation></message>
<message><source>%1, %2</source><translation>%1，%2</translation></message>
<message><source>%1, %2 MB,</source><translation>%1，%2 MB</translation></message>
<message><source>%1, %2%</source><translation>%1，%2%</translation></message>
<message><source>%1, at most %2 records a second (--rate)</source><translation>%1，每秒最多 %2 条记录（--rate）</translation></message>
<message><source>%1, at most %2 rows a second (--rate)</source><translation>%1，每秒最多 %2 行（--rate）</translation></message>
<message><source>%1, line %2: %3</source><translation>%1 第 %2 行：%3</translation></message>
<message><source>%1, row %2: %3</source><translation>%1，第 %2 行：%3</translation></message>
<message><source>%1, up to about %2 MB</source><translation>%1，最多约 %2 MB</translation></message>
<message><source>%1. Ctrl-C ends it.</source><translation>%1。按 Ctrl-C 结束。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>%1: %2, %3, %4 rows read for each row returned</source><translation>%1：%2，%3，每返回 1 行需读取 %4 行</translation></message>
<message><source>%1: unknown</source><translation>%1：未知</translation></message>
<message><source>%1; %2 passed the servers' filter</source><translation>%1；%2 行通过了服务端过滤器</translation></message>
<message><source>%1; %2 read</source><translation>%1；读取 %2 行</translation></message>
<message><source>--field goes neither with --key nor with a filter that counts rows.</source><translation>--field 不能与 --key 或按行计数的过滤器同时使用。</translation></message>
<message><source>--field needs a key design, and none is attached to %1.</source><translation>--field 需要行键设计，但 %1 没有关联的设计。</translation></message>
<message><source>--field takes NAME=VALUE, with a field of the table's design, not '%1'.</source><translation>--field 应为 NAME=VALUE，其中 NAME 是该表设计中的字段，而不是“%1”。</translation></message>
<message><source>--format takes csv, tsv, jsonl, shell or hfile, not '%1'.</source><translation>--format 应为 csv、tsv、jsonl、shell 或 hfile，而不是“%1”。</translation></message>
<message><source>--framed-zstd is for --format hfile.</source><translation>--framed-zstd 仅用于 --format hfile。</translation></message>
<message><source>--language takes system, en or zh_CN, not '%1'.</source><translation>--language 应为 system、en 或 zh_CN，而不是“%1”。</translation></message>
<message><source>--no-create is for --format shell.</source><translation>--no-create 仅用于 --format shell。</translation></message>
<message><source>--old-design and --keep-key go with --design.</source><translation>--old-design 和 --keep-key 须与 --design 一起使用。</translation></message>
<message><source>--output needs a path, or - for standard output.</source><translation>--output 需要一个路径，或用 - 表示标准输出。</translation></message>
<message><source>--png needs Qt Gui, and regionlens-painter.so where it was built or installed. %1.</source><translation>--png 需要 Qt Gui，且 regionlens-painter.so 须位于构建或安装时的位置。%1。</translation></message>
<message><source>--regions takes a number from 1 to %1.</source><translation>--regions 应为 1 到 %1 的数。</translation></message>
<message><source>--sample takes a share such as 1% or 0.5%, not '%1'. For a number of rows, use --rows-per-region.</source><translation>--sample 应为 1% 或 0.5% 这样的比例，而不是“%1”。要指定行数，请用 --rows-per-region。</translation></message>
<message><source>--seconds takes a whole number from 1 to %1, not '%2'.</source><translation>--seconds 应为 1 到 %1 的整数，而不是“%2”。</translation></message>
<message><source>--servers takes a number from 1 up, not '%1'.</source><translation>--servers 应为不小于 1 的数，而不是“%1”。</translation></message>
<message><source>--spreadsheet and --types are for CSV and TSV.</source><translation>--spreadsheet 和 --types 仅用于 CSV 和 TSV。</translation></message>
<message><source>--staging is for a cluster. An embedded store needs none.</source><translation>--staging 仅用于集群，内嵌存储不需要。</translation></message>
<message><source>--staging-on-servers needs --staging.</source><translation>--staging-on-servers 需要 --staging。</translation></message>
<message><source>--types takes auto or family:qualifier=TYPE, not '%1'. The types are %2.</source><translation>--types 应为 auto 或 列族:列限定符=类型，而不是“%1”。可用的类型：%2。</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>A bulk load on a cluster needs --staging: a folder that its servers can read, or webhdfs://NAMENODE:PORT/PATH.</source><translation>在集群上执行 BulkLoad 需要 --staging：服务器可读的目录，或 webhdfs://NAMENODE:PORT/PATH。</translation></message>
<message><source>A cluster, by its ZooKeeper quorum</source><translation>通过 ZooKeeper 地址连接集群</translation></message>
<message><source>A cluster, by its masters (HBase 2.3 or later)</source><translation>通过 Master 连接集群（HBase 2.3 及以上）</translation></message>
<message><source>A database has no format, separator, encoding, header or lines. Leave out the options for those.</source><translation>数据库没有格式、分隔符、编码、表头和文本行，请去掉这些选项。</translation></message>
<message><source>A file with no header needs a list of columns (--columns).</source><translation>没有表头的文件需要指定列的清单（--columns）。</translation></message>
<message><source>A file, or for hfile a folder; by default standard output</source><translation>输出文件，hfile 格式则为目录；默认为标准输出</translation></message>
<message><source>A missing table is an error</source><translation>表不存在时报错</translation></message>
<message><source>A new table gets one region</source><translation>新表只建 1 个 Region</translation></message>
<message><source>A profile of profiles.yaml; by default Local, an embedded store</source><translation>profiles.yaml 中的连接配置；默认为内嵌存储 Local</translation></message>
<message><source>All rows were copied, but the verification ended early. To repeat it, use the command verify.</source><translation>所有行均已复制，但校验提前结束。可用 verify 命令重新校验。</translation></message>
<message><source>Allow raw changes to the tables that Phoenix maintains</source><translation>允许直接修改由 Phoenix 维护的表</translation></message>
<message><source>Also draw the heatmap into this file</source><translation>同时将热力图保存到此文件</translation></message>
<message><source>Also draw the predicted heatmap</source><translation>同时绘制预测的热力图</translation></message>
<message><source>An HFile of version 3, from HBase or from an embedded store</source><translation>来自 HBase 或内嵌存储的 HFile（版本 3）</translation></message>
<message><source>An embedded store in this folder, made if absent</source><translation>此目录中的内嵌存储，不存在则创建</translation></message>
<message><source>Another process is recording this cluster. Waiting to take over.</source><translation>另一个进程正在记录此集群，等待接管。</translation></message>
<message><source>Arguments</source><translation>参数</translation></message>
<message><source>As HBASE_ROW_KEY,f:a,HBASE_TS_KEY; by default the header names them</source><translation>如 HBASE_ROW_KEY,f:a,HBASE_TS_KEY；默认取自表头</translation></message>
<message><source>As age=int32,f:price=double, or auto; by default values stay text</source><translation>如 age=int32,f:price=double，或 auto；默认按文本保存</translation></message>
<message><source>At most N records a second; by default 10000 on a cluster; 0 for no limit</source><translation>每秒最多 N 条记录；集群默认 10000；0 表示不限</translation></message>
<message><source>At most N rows a second: by default 10000 on a cluster; 0 for no limit</source><translation>每秒最多 N 行；集群默认 10000；0 表示不限</translation></message>
<message><source>At most N versions of a column; by default all</source><translation>每列最多 N 个版本；默认全部</translation></message>
<message><source>Build the keys by this design, from the columns named as its fields</source><translation>按此设计生成行键，各字段取自同名的列</translation></message>
<message><source>By a field of the attached design; VALUE may be 'a .. b'; may be repeated</source><translation>按关联设计的字段筛选；VALUE 可写成 'a .. b'；可重复指定</translation></message>
<message><source>CSV and TSV hold the newest version alone. For more, use --format jsonl.</source><translation>CSV 和 TSV 只保存最新版本。需要多个版本请用 --format jsonl。</translation></message>
<message><source>CSV for Excel: with a byte order mark, and no cell that runs as a formula</source><translation>供 Excel 打开的 CSV：带 BOM，且单元格不会被当作公式执行</translation></message>
<message><source>CSV, TSV or JSON Lines, gzipped or not; - for standard input; a database's URL</source><translation>CSV、TSV 或 JSON Lines（可经 gzip 压缩）；- 表示标准输入；或数据库的 URL</translation></message>
<message><source>Cannot make a temporary folder: %1</source><translation>无法创建临时目录：%1</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot write to standard output.</source><translation>无法写入标准输出。</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Checking the files</source><translation>正在检查文件</translation></message>
<message><source>Collect a cluster's load history, for heatmaps and hotspots</source><translation>记录集群的负载历史，供热力图和热点诊断使用</translation></message>
<message><source>Commands</source><translation>命令</translation></message>
<message><source>Compare two tables' rows, by counts and checksums for each region</source><translation>按各 Region 的行数和校验和比较两张表的数据</translation></message>
<message><source>Compare two tables' schemas, and print the alter that makes the target like the source</source><translation>比较两张表的结构，并输出使目标表与源表一致的 alter 语句</translation></message>
<message><source>Copied %1</source><translation>已复制 %1</translation></message>
<message><source>Copy a table, a key range or a sample, also to another connection</source><translation>复制整张表、行键区间或样本，可跨连接复制</translation></message>
<message><source>Copy also into a table that holds rows</source><translation>允许复制到已有数据的表</translation></message>
<message><source>Copying %1, target %2</source><translation>正在复制 %1，目标为 %2</translation></message>
<message><source>Count a table's rows, several regions at once</source><translation>统计表的行数，多个 Region 并行</translation></message>
<message><source>Counting %1 on %2</source><translation>正在统计 %2 上的 %1</translation></message>
<message><source>Created table %1</source><translation>已创建表 %1</translation></message>
<message><source>Created table %1 (%2)</source><translation>已创建表 %1（%2）</translation></message>
<message><source>Deal the regions out to so many servers, and judge those too</source><translation>将 Region 分配到 N 台服务器，并一同诊断服务器</translation></message>
<message><source>Differs %1: source %2; target %3</source><translation>不一致 %1：源表 %2；目标表 %3</translation></message>
<message><source>Do not read the copy back</source><translation>复制后不回读校验</translation></message>
<message><source>Do not sample the keys for hotspots first</source><translation>导入前不采样检查行键热点</translation></message>
<message><source>End after this long; by default at Ctrl-C</source><translation>记录 N 秒后结束；默认按 Ctrl-C 结束</translation></message>
<message><source>End each statement with ";". Tab completes a table's name, and Ctrl-D quits.</source><translation>每条语句以“;”结尾。按 Tab 补全表名，按 Ctrl-D 退出。</translation></message>
<message><source>Every line is data</source><translation>没有表头，每一行都是数据</translation></message>
<message><source>Exporting %1 from %2</source><translation>正在从 %2 导出 %1</translation></message>
<message><source>FILE is required: the file to import, or - for standard input.</source><translation>缺少 FILE：要导入的文件，或用 - 表示标准输入。</translation></message>
<message><source>Families and columns, as f,g:a; by default all</source><translation>列族和列，如 f,g:a；默认全部</translation></message>
<message><source>File %1 of %2</source><translation>%2 的文件 %1</translation></message>
<message><source>Files left by interrupted work: %1</source><translation>中断的任务遗留的文件：%1</translation></message>
<message><source>Files loaded: %1&#10;Files split: %2&#10;Cells: %3</source><translation>已加载文件：%1&#10;已拆分文件：%2&#10;单元格：%3</translation></message>
<message><source>Find the hotspots that a list of row keys would cause</source><translation>找出一批行键会造成的热点</translation></message>
<message><source>For a bulk load on a cluster: a folder that its servers can read, or webhdfs://NAMENODE:PORT/PATH</source><translation>集群 BulkLoad 的中转位置：服务器可读的目录，或 webhdfs://NAMENODE:PORT/PATH</translation></message>
<message><source>For a bulk load's temporary files; by default $TMPDIR, else /var/tmp</source><translation>BulkLoad 的临时文件目录；默认为 $TMPDIR，其次为 /var/tmp</translation></message>
<message><source>For a database, give either --source-table or --query.</source><translation>从数据库导入时，请指定 --source-table 或 --query 之一。</translation></message>
<message><source>For columns that name none; by default the table's only one</source><translation>未写列族的列使用此列族；默认为表中唯一的列族</translation></message>
<message><source>For the flags that choose a store or a cluster, see regionlens-cli --help.</source><translation>用于选择存储或集群的选项见 regionlens-cli --help。</translation></message>
<message><source>For the usage, add --help.</source><translation>加上 --help 可查看用法。</translation></message>
<message><source>For usage try 'help "%1"'</source><translation>可用 help "%1" 查看用法</translation></message>
<message><source>Give %1 only once.</source><translation>%1 只能指定一次。</translation></message>
<message><source>Give either --design or --attached-design, not both.</source><translation>--design 和 --attached-design 只能指定一个。</translation></message>
<message><source>Give either --header or --no-header, not both.</source><translation>--header 和 --no-header 只能指定一个。</translation></message>
<message><source>Give either --key or --columns, where HBASE_ROW_KEY marks the key.</source><translation>--key 和 --columns 只能指定一个；后者用 HBASE_ROW_KEY 标出行键。</translation></message>
<message><source>Give either --key or a design, which builds the key from its fields.</source><translation>--key 和行键设计只能指定一个；设计会用各字段生成行键。</translation></message>
<message><source>Give either --rate or --bulk, which sends no records to the servers.</source><translation>--rate 和 --bulk 只能指定一个；BulkLoad 不向服务器逐条发送记录。</translation></message>
<message><source>Give either --staging or --bulk-output, which loads nothing.</source><translation>--staging 和 --bulk-output 只能指定一个；后者不执行加载。</translation></message>
<message><source>Give either --timestamp or --columns, where HBASE_TS_KEY marks it.</source><translation>--timestamp 和 --columns 只能指定一个；后者用 HBASE_TS_KEY 标出时间戳。</translation></message>
<message><source>Go on from this key after a copy that ended early</source><translation>复制提前结束后，从此行键继续</translation></message>
<message><source>Go on from this line after an import that ended early</source><translation>导入提前结束后，从此行继续</translation></message>
<message><source>Go on with an export to the same path that ended early</source><translation>继续同一路径上提前结束的导出</translation></message>
<message><source>HFiles</source><translation>HFile 数</translation></message>
<message><source>HFiles, as FOLDER/family/file; they are left as they are</source><translation>HFile 所在目录，结构为 FOLDER/列族/文件；不改动原文件</translation></message>
<message><source>How results are printed; by default as a table</source><translation>结果的输出格式；默认为表格</translation></message>
<message><source>Importing %1 into %2 on %3</source><translation>正在向 %3 上的 %2 导入%1</translation></message>
<message><source>In CSV and TSV, write these columns as numbers or times: f:n=int64,f:at=time, or auto</source><translation>在 CSV 和 TSV 中将这些列写成数字或时间：f:n=int64,f:at=time，或 auto</translation></message>
<message><source>In HBase's filter language</source><translation>使用 HBase 过滤器语法</translation></message>
<message><source>Judge the load of the last five minutes, and name its hotspots and their cures</source><translation>诊断最近五分钟的负载，指出热点并给出处理办法</translation></message>
<message><source>Leave out --no-verify: only the verification finds new keys that both runs have given.</source><translation>请去掉 --no-verify：只有校验才能发现两次运行生成了相同的新行键。</translation></message>
<message><source>Lines to skip at the top; by default a title is found</source><translation>跳过开头的行数；默认自动识别标题</translation></message>
<message><source>Load CSV, TSV, JSON Lines or a database's rows into a table</source><translation>将 CSV、TSV、JSON Lines 或数据库中的数据导入表</translation></message>
<message><source>Load a folder of HFiles into a table</source><translation>将目录中的 HFile 加载到表</translation></message>
<message><source>Load nothing, but leave the HFiles there for completebulkload</source><translation>不加载，只将 HFile 留在此目录，供 completebulkload 使用</translation></message>
<message><source>Loading %1 MB into %2 on %3</source><translation>正在向 %3 上的 %2 加载 %1 MB</translation></message>
<message><source>Loading HFiles</source><translation>正在加载 HFile</translation></message>
<message><source>Loading the files</source><translation>正在加载文件</translation></message>
<message><source>Name the target: a second table, or a connection with --to-profile, --to-data, --to-zookeeper or --to-registry.</source><translation>请指定目标：另一张表，或用 --to-profile、--to-data、--to-zookeeper、--to-registry 指定连接。</translation></message>
<message><source>No load was recorded in the last five minutes; sampling for %1 s.</source><translation>最近五分钟没有负载记录，现采样 %1 秒。</translation></message>
<message><source>No region of table %1 reports its load. Is the table disabled?</source><translation>表 %1 没有任何 Region 上报负载。该表是否已禁用？</translation></message>
<message><source>No sample: %1</source><translation>采样失败：%1</translation></message>
<message><source>Not written</source><translation>未写入</translation></message>
<message><source>Not written. %1</source><translation>未写入。%1</translation></message>
<message><source>Note: %1</source><translation>提示：%1</translation></message>
<message><source>Note: this index would avoid the full scan: %1</source><translation>提示：此索引可避免全表扫描：%1</translation></message>
<message><source>OK: the store %1 is sound.</source><translation>OK：存储 %1 完好。</translation></message>
<message><source>Of a new table, split by the file's keys; by default by its size</source><translation>新表的 Region 数，按文件中的行键预分区；默认取决于文件大小</translation></message>
<message><source>Of help, messages and reports; by default the locale's</source><translation>帮助、消息和报告的语言；默认跟随系统</translation></message>
<message><source>Of times that are whole numbers: ms, or auto for by their length</source><translation>整数时间的单位：ms，或 auto（按位数判断）</translation></message>
<message><source>Of times that name none, as +08:00; by default this machine's</source><translation>未注明时区的时间所用的时区，如 +08:00；默认为本机时区</translation></message>
<message><source>One character, or \t; by default it is found in the file</source><translation>单个字符或 \t；默认从文件中识别</translation></message>
<message><source>One key a line in \xNN form, in arrival order; - for standard input</source><translation>每行一个行键（\xNN 形式），按写入顺序排列；- 表示标准输入</translation></message>
<message><source>One split key a line; by default there is one region</source><translation>每行一个分区点；默认只有 1 个 Region</translation></message>
<message><source>Only cells before then</source><translation>仅限此时间之前的单元格</translation></message>
<message><source>Only cells from then on: milliseconds, or a local date and time</source><translation>仅限此时间及之后的单元格：毫秒数，或本地日期和时间</translation></message>
<message><source>Only keys that start so</source><translation>仅限以此开头的行键</translation></message>
<message><source>Only the cells: row, family:qualifier, milliseconds, type and value</source><translation>只输出单元格：行键、列族:列限定符、毫秒时间戳、类型和值</translation></message>
<message><source>Only the first N rows of each region</source><translation>每个 Region 只取前 N 行</translation></message>
<message><source>Only this key; may be repeated</source><translation>仅限此行键；可重复指定</translation></message>
<message><source>Options</source><translation>选项</translation></message>
<message><source>Perhaps written</source><translation>可能已写入</translation></message>
<message><source>Perhaps written. %1</source><translation>可能已写入。%1</translation></message>
<message><source>Predict the hotspots and query costs of a row key design</source><translation>预测行键设计的热点和查询代价</translation></message>
<message><source>Print JSON</source><translation>输出 JSON</translation></message>
<message><source>Print the version</source><translation>显示版本</translation></message>
<message><source>Print this help</source><translation>显示此帮助</translation></message>
<message><source>Quotes are ordinary text, as for ImportTsv</source><translation>将引号视为普通字符，与 ImportTsv 相同</translation></message>
<message><source>Read %1</source><translation>已读取 %1</translation></message>
<message><source>Read beside --columns, only for the filter to see</source><translation>在 --columns 之外额外读取的列，仅供过滤器使用</translation></message>
<message><source>Read the rows of this query instead</source><translation>改为读取此查询的结果</translation></message>
<message><source>Read this table of the database that FILE names</source><translation>读取 FILE 所指数据库中的这张表</translation></message>
<message><source>Recording %1 into %2</source><translation>正在将 %1 的负载记录到 %2</translation></message>
<message><source>Records read</source><translation>已读取记录</translation></message>
<message><source>Records written</source><translation>已写入记录</translation></message>
<message><source>Records: %1&#10;Regions: %2&#10;Unused regions: %3&#10;Busiest region at any moment: %4%&#10;Key bytes: %5&#10;Duplicate keys: %6</source><translation>记录数：%1&#10;Region 数：%2&#10;未用到的 Region：%3&#10;任一时刻最忙 Region 的占比：%4%&#10;行键字节数：%5&#10;重复行键：%6</translation></message>
<message><source>RegionLens SQL</source><translation>RegionLens SQL</translation></message>
<message><source>RegionLens shell</source><translation>RegionLens Shell</translation></message>
<message><source>RegionLens without a window.</source><translation>RegionLens 命令行工具。</translation></message>
<message><source>Regions to read at once; by default 4</source><translation>并行读取的 Region 数；默认 4</translation></message>
<message><source>Regions verified: %1&#10;Regions that differ: %2</source><translation>已校验的 Region：%1&#10;不一致的 Region：%2</translation></message>
<message><source>Regions: %1</source><translation>Region 数：%1</translation></message>
<message><source>Rejected lines</source><translation>被拒绝的行</translation></message>
<message><source>Rejected. %1</source><translation>已拒绝。%1</translation></message>
<message><source>Repeated keys</source><translation>重复行键</translation></message>
<message><source>Row %1: Left out. %2</source><translation>行 %1：已跳过。%2</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Rows copied: %1&#10;Cells copied: %2</source><translation>已复制行：%1&#10;已复制单元格：%2</translation></message>
<message><source>Rows left out: %1</source><translation>已跳过行：%1</translation></message>
<message><source>Rows: %1&#10;Cells: %2</source><translation>行数：%1&#10;单元格：%2</translation></message>
<message><source>Ruby starts afresh, without your variables and methods.</source><translation>Ruby 已重新启动，之前定义的变量和方法不再保留。</translation></message>
<message><source>Run SQL statements, or give a prompt for them</source><translation>执行 SQL 语句，或进入交互模式</translation></message>
<message><source>Run a script in HBase's shell language, or give a prompt for it</source><translation>执行 HBase Shell 脚本，或进入交互模式</translation></message>
<message><source>Same %1: %2</source><translation>一致 %1：%2</translation></message>
<message><source>Samples recorded: %1</source><translation>已记录的采样：%1</translation></message>
<message><source>Sampling the keys</source><translation>正在采样行键</translation></message>
<message><source>Show an HFile's metadata, blocks, index, Bloom filter and cells</source><translation>查看 HFile 的元数据、块、索引、布隆过滤器和单元格</translation></message>
<message><source>Sort on disk and load as HFiles, without the log</source><translation>在磁盘上排序后以 HFile 加载（BulkLoad），不写 WAL</translation></message>
<message><source>Table %1 has no attached design. Name a file with --design.</source><translation>表 %1 没有关联的设计。请用 --design 指定文件。</translation></message>
<message><source>Tables that were not recorded are left out: %1, such as %2. Name one to sample it, or record all tables.</source><translation>有 %1 张表没有负载记录，未参与诊断，例如 %2。可指定表名现场采样，或记录所有表。</translation></message>
<message><source>Tables: %1&#10;Regions: %2&#10;Snapshots: %3&#10;Store files: %4&#10;Cells in sound files: %5&#10;Log segments: %6&#10;Log records to replay: %7</source><translation>表：%1&#10;Region：%2&#10;快照：%3&#10;StoreFile：%4&#10;完好文件中的单元格：%5&#10;WAL 文件：%6&#10;待回放的 WAL 记录：%7</translation></message>
<message><source>Take the fields that a short line lacks as empty</source><translation>字段不足的行，缺少的字段按空值处理</translation></message>
<message><source>That place as the servers name it, if they differ</source><translation>中转位置在服务器上的名称（与本机不同时指定）</translation></message>
<message><source>That share of the rows, chosen by their keys' hashes</source><translation>按行键哈希抽取此比例的行</translation></message>
<message><source>The arguments cannot be read: %1.</source><translation>无法解析参数：%1。</translation></message>
<message><source>The attached design</source><translation>关联的设计</translation></message>
<message><source>The cluster answers again.</source><translation>集群已恢复响应。</translation></message>
<message><source>The column whose dates or epoch times stamp the cells</source><translation>用此列的日期或 Unix 时间作为单元格的时间戳</translation></message>
<message><source>The copy ended early, and some rows may have been written. To go on, run it again with --merge</source><translation>复制提前结束，部分行可能已写入。要继续，请加上 --merge 重新运行</translation></message>
<message><source>The copy ended early. All rows before this key were copied, and perhaps some later ones.&#10;To go on, run it again with --from-key %1</source><translation>复制提前结束。此行键之前的行均已复制，之后的行可能也复制了一部分。&#10;要继续，请重新运行并加上 --from-key %1</translation></message>
<message><source>The count ended early. To go on, run it again with --start %1 and add %2</source><translation>计数提前结束。要继续，请加上 --start %1 重新运行，再将结果加上 %2</translation></message>
<message><source>The design of the source's keys; by default the attached one</source><translation>源表行键的设计；默认为其关联的设计</translation></message>
<message><source>The design's YAML file</source><translation>设计的 YAML 文件</translation></message>
<message><source>The export ended early, and wrote no %1. The %2 rows read so far are kept in %3.&#10;To go on, run it again with --resume</source><translation>导出提前结束，未生成 %1。已读取的 %2 行保留在 %3 中。&#10;要继续，请加上 --resume 重新运行</translation></message>
<message><source>The file has a header, also with --columns</source><translation>文件有表头（指定 --columns 时也适用）</translation></message>
<message><source>The first key, in \xNN form</source><translation>起始键（\xNN 形式）</translation></message>
<message><source>The format “%1” is none of table, csv and json.</source><translation>格式应为 table、csv 或 json，而不是“%1”。</translation></message>
<message><source>The import ended early. %1</source><translation>导入提前结束。%1</translation></message>
<message><source>The key before which to stop</source><translation>结束键（不含）</translation></message>
<message><source>The key's name in the header, or its number; by default the first</source><translation>行键所在列的表头名称或序号；默认为第一列</translation></message>
<message><source>The name of a folder cannot be empty.</source><translation>目录名不能为空。</translation></message>
<message><source>The program that holds %1 has recorded no load of table %2. Is the name right, and the table enabled?</source><translation>占用 %1 的程序没有记录到表 %2 的负载。请确认表名正确且该表已启用。</translation></message>
<message><source>The range is empty: --stop must come after --start.</source><translation>区间为空：--stop 必须大于 --start。</translation></message>
<message><source>The recorded load cannot be read. %1</source><translation>无法读取已记录的负载。%1</translation></message>
<message><source>The same, as a cluster's ZooKeeper quorum</source><translation>同上，指定集群的 ZooKeeper 地址</translation></message>
<message><source>The same, as a cluster's masters</source><translation>同上，指定集群的 Master</translation></message>
<message><source>The same, as an embedded store</source><translation>同上，指定内嵌存储</translation></message>
<message><source>The same, by the design that is attached to the table</source><translation>同上，使用该表关联的设计</translation></message>
<message><source>The script; without it, standard input</source><translation>脚本文件；省略则读取标准输入</translation></message>
<message><source>The servers are not judged. %1</source><translation>未诊断服务器。%1</translation></message>
<message><source>The shell script only puts, into a table that exists</source><translation>Shell 脚本只含 put，用于已存在的表</translation></message>
<message><source>The source</source><translation>源表</translation></message>
<message><source>The store %1 is damaged. %2</source><translation>存储 %1 已损坏。%2</translation></message>
<message><source>The table</source><translation>表名</translation></message>
<message><source>The table exists, and keeps its regions (--regions).</source><translation>表已存在，保留其现有 Region（--regions 不生效）。</translation></message>
<message><source>The table; it is created if it is missing</source><translation>表名；不存在则创建</translation></message>
<message><source>The tables to record; by default all</source><translation>要记录的表；默认全部</translation></message>
<message><source>The target table; by default it has the same name</source><translation>目标表；默认与源表同名</translation></message>
<message><source>The target's connection; by default that of the source</source><translation>目标表的连接配置；默认与源表相同</translation></message>
<message><source>The target's keys are built by this design</source><translation>按此设计生成目标表的行键</translation></message>
<message><source>There was no store in %1, so an empty one was made.</source><translation>%1 中原本没有存储，已新建一个空存储。</translation></message>
<message><source>They are in %1, and have not been loaded.</source><translation>文件位于 %1，尚未加载。</translation></message>
<message><source>To go on, run it again with --from-line %1</source><translation>要继续，请重新运行并加上 --from-line %1</translation></message>
<message><source>Took over the recording.</source><translation>已接管记录。</translation></message>
<message><source>UTF-8 by default; GB18030, Big5, UTF-16, Windows-1252...</source><translation>默认 UTF-8；也可用 GB18030、Big5、UTF-16、Windows-1252 等</translation></message>
<message><source>Unexpected argument %1.</source><translation>多余的参数 %1。</translation></message>
<message><source>Unexpected argument %1. Did you mean %2?</source><translation>无法识别的参数 %1。是否想写 %2？</translation></message>
<message><source>Usage</source><translation>用法</translation></message>
<message><source>Use "help" to list the commands, Tab to complete, and "exit" to quit.</source><translation>输入 help 列出命令，按 Tab 补全，输入 exit 退出。</translation></message>
<message><source>Verify an embedded store: its catalogue, store files and logs</source><translation>校验内嵌存储的元数据、StoreFile 和 WAL</translation></message>
<message><source>Verifying %1, target %2</source><translation>正在校验 %1，目标为 %2</translation></message>
<message><source>Verifying the source: %1</source><translation>正在校验源表：%1</translation></message>
<message><source>Verifying the target: %1</source><translation>正在校验目标表：%1</translation></message>
<message><source>Warning: %1</source><translation>警告：%1</translation></message>
<message><source>Warning: these keys would make a hotspot (%1). %2</source><translation>警告：这些行键会造成热点（%1）。%2</translation></message>
<message><source>With --design, this column holds the old key</source><translation>与 --design 一起使用，将旧行键保存在此列</translation></message>
<message><source>Without it: the hottest servers and regions of all tables</source><translation>省略则列出所有表中最热的服务器和 Region</translation></message>
<message><source>Write ZSTD for HBase's own codec, not for Hadoop's</source><translation>按 HBase 自带编解码器（而非 Hadoop）的格式写 ZSTD</translation></message>
<message><source>Write a table as CSV, TSV, JSON Lines, a shell script or HFiles</source><translation>将表导出为 CSV、TSV、JSON Lines、Shell 脚本或 HFile</translation></message>
<message><source>Write no cell for an empty field</source><translation>空字段不写入单元格</translation></message>
<message><source>Writing</source><translation>正在写入</translation></message>
<message><source>Writing HFiles</source><translation>正在写 HFile</translation></message>
<message><source>about %1 records</source><translation>约 %1 条记录</translation></message>
<message><source>an unknown number of records</source><translation>数量未知的记录</translation></message>
<message><source>check verifies an embedded store, and %1 is none. Use --data DIR.</source><translation>check 用于校验内嵌存储，而 %1 不是。请用 --data DIR。</translation></message>
<message><source>csv, tsv or jsonl; by default it is told from the file</source><translation>csv、tsv 或 jsonl；默认根据文件识别</translation></message>
<message><source>csv, tsv, jsonl, shell or hfile; by default as the output's name ends, else csv</source><translation>csv、tsv、jsonl、shell 或 hfile；默认取决于输出文件的扩展名，否则为 csv</translation></message>
<message><source>day-first or month-first, for dates such as 03/05/2021</source><translation>day-first（日在前）或 month-first（月在前），用于 03/05/2021 这类日期</translation></message>
<message><source>line %1, column %2: %3</source><translation>第 %1 行第 %2 列：%3</translation></message>
<message><source>line %1: %2</source><translation>第 %1 行：%2</translation></message>
<message><source>regionlens --help lists no option.</source><translation>regionlens --help 未列出任何选项。</translation></message>
<message><source>standard input</source><translation>标准输入</translation></message>
</context>
</TS>
