<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is a folder. Add a name for the file.</source><translation>%1 是文件夹。请加上文件名。</translation></message>
<message><source>Choose a table, or type the name of a new one.</source><translation>请选择一张表，或输入新表的名称。</translation></message>
<message><source>Choose the design of the new keys.</source><translation>请选择用于生成新行键的设计。</translation></message>
<message><source>HFiles need a new or empty folder, which %1 is not.</source><translation>HFile 需要新建或空的文件夹，而 %1 不是。</translation></message>
<message><source>Say where to save the export.</source><translation>请指定导出文件的保存位置。</translation></message>
<message><source>Table %1 is disabled. Enable it first.</source><translation>表 %1 已禁用。请先启用。</translation></message>
<message><source>That connection has been closed.</source><translation>该连接已关闭。</translation></message>
<message><source>The range is empty. Put its lower end first.</source><translation>区间为空。请把较小的一端写在前面。</translation></message>
<message><source>There is no folder %1.</source><translation>文件夹 %1 不存在。</translation></message>
</context><context><name>rl::BulkDestinationEditor</name>
<message><source>A shared folder, or webhdfs://host:9870/tmp</source><translation>共享文件夹，或 webhdfs://host:9870/tmp</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>Folder for temporary files</source><translation>存放临时文件的文件夹</translation></message>
<message><source>Folder for the HFiles</source><translation>存放 HFile 的文件夹</translation></message>
<message><source>For families with ZSTD, when the servers use hbase-compression-zstd rather than Hadoop’s native library.</source><translation>列族使用 ZSTD，且服务器用的是 hbase-compression-zstd 而非 Hadoop 本地库时勾选。</translation></message>
<message><source>HFiles</source><translation>HFile</translation></message>
<message><source>Leave them in a folder</source><translation>保存到文件夹</translation></message>
<message><source>Load them</source><translation>加载到表</translation></message>
<message><source>Name a staging folder that the region servers can read, or a WebHDFS address.</source><translation>请指定 RegionServer 可读取的中转目录，或 WebHDFS 地址。</translation></message>
<message><source>Name the folder for the HFiles.</source><translation>请指定存放 HFile 的文件夹。</translation></message>
<message><source>New or empty, for completebulkload</source><translation>新建或空的文件夹，供 completebulkload 使用</translation></message>
<message><source>On the servers</source><translation>服务器端路径</translation></message>
<message><source>Staging</source><translation>中转目录</translation></message>
<message><source>Staging folder</source><translation>中转目录</translation></message>
<message><source>Such as file:///mnt/share or hdfs://name/tmp, if the servers know it by another name.</source><translation>服务器上的路径不同时填写，如 file:///mnt/share 或 hdfs://name/tmp。</translation></message>
<message><source>Temporary</source><translation>临时目录</translation></message>
<message><source>Temporary files can take several times the room of the data.</source><translation>临时文件占用的空间可能是数据的数倍。</translation></message>
<message><source>The files are copied there for the region servers to fetch, and deleted afterwards.</source><translation>文件会复制到此处供 RegionServer 读取，完成后删除。</translation></message>
<message><source>The same path</source><translation>路径相同</translation></message>
<message><source>The staging folder as the servers name it</source><translation>中转目录在服务器上的路径</translation></message>
<message><source>What to do with the HFiles</source><translation>HFile 的处理方式</translation></message>
<message><source>ZSTD for HBase’s own codec</source><translation>ZSTD 使用 HBase 自带的编解码器</translation></message>
</context><context><name>rl::BulkLoadDialog</name>
<message><source>%1 is read-only. To load, unlock it.</source><translation>%1 为只读。请先解锁再加载。</translation></message>
<message><source>Add the cells of existing HFiles to a table of %1, without its write-ahead log. The files stay as they are.</source><translation>将现有 HFile 中的单元格加载到 %1 的表中，不经过 WAL。原文件保持不变。</translation></message>
<message><source>As an export, HFileOutputFormat2 or ImportTsv leaves them: FOLDER/family/file.</source><translation>目录结构与导出、HFileOutputFormat2 或 ImportTsv 的输出相同：文件夹/列族/文件。</translation></message>
<message><source>Checking the files</source><translation>正在检查文件</translation></message>
<message><source>Choose a folder of HFiles</source><translation>选择 HFile 所在的文件夹</translation></message>
<message><source>Create the table and load</source><translation>建表并加载</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>Existing or new</source><translation>现有的表或新表</translation></message>
<message><source>Files to split at a region border: %1.</source><translation>有 %1 个文件需在 Region 边界处拆分。</translation></message>
<message><source>Files: %1. Cells: %2. Size: %3.</source><translation>%1 个文件，%2 个单元格，共 %3。</translation></message>
<message><source>Folder</source><translation>文件夹</translation></message>
<message><source>Folder of HFiles</source><translation>HFile 所在文件夹</translation></message>
<message><source>Load</source><translation>加载</translation></message>
<message><source>Load HFiles</source><translation>加载 HFile</translation></message>
<message><source>Loaded into %1. Files: %2. Cells: %3.</source><translation>已加载到 %1：%2 个文件，%3 个单元格。</translation></message>
<message><source>Loading HFiles into %1</source><translation>正在向 %1 加载 HFile</translation></message>
<message><source>Loading the files</source><translation>正在加载文件</translation></message>
<message><source>Nothing was loaded.</source><translation>未加载任何数据。</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>Reading the folder…</source><translation>正在读取文件夹…</translation></message>
<message><source>Starting</source><translation>正在启动</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>Table %1 was created.</source><translation>已创建表 %1。</translation></message>
<message><source>The folder’s HFiles</source><translation>文件夹中的 HFile</translation></message>
<message><source>There is no table %1. It will get the files’ families, settings and versions. Regions: %2.</source><translation>表 %1 不存在，将按文件中的列族、设置和版本数创建，共 %2 个 Region。</translation></message>
<message><source>Unlock…</source><translation>解锁…</translation></message>
<message><source>With one folder in it for each family</source><translation>其中每个列族对应一个子文件夹</translation></message>
</context><context><name>rl::CompareSchemasDialog</name>
<message><source>%1 Choose a table from the list.</source><translation>%1请从列表中选择一张表。</translation></message>
<message><source>(family)</source><translation>（列族）</translation></message>
<message><source>(table)</source><translation>（表）</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Compare schemas</source><translation>比较表结构</translation></message>
<message><source>Differences</source><translation>差异</translation></message>
<message><source>Family</source><translation>列族</translation></message>
<message><source>Has it</source><translation>有</translation></message>
<message><source>Lacks it</source><translation>无</translation></message>
<message><source>Not set</source><translation>未设置</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Setting</source><translation>设置项</translation></message>
<message><source>Source</source><translation>源表</translation></message>
<message><source>Target</source><translation>目标表</translation></message>
<message><source>The schemas are the same.</source><translation>表结构相同。</translation></message>
<message><source>The source is %1 on %2. Choose the target. Nothing is changed here.</source><translation>源表为 %2 中的 %1。请选择目标表。此处不会做任何更改。</translation></message>
<message><source>To make the target like the source, run this in the target’s console:</source><translation>如需使目标表与源表一致，请在目标连接的控制台中执行：</translation></message>
</context><context><name>rl::CopyTableDialog</name>
<message><source>%1 differs from the source</source><translation>%1 与源表不一致</translation></message>
<message><source>%1 is read-only. To copy into it, unlock it.</source><translation>%1 为只读。请先解锁再复制。</translation></message>
<message><source>%1 lacks the rows that got no key of their own</source><translation>%1 缺少未能生成唯一行键的行</translation></message>
<message><source>%1 matches the source</source><translation>%1 与源表一致</translation></message>
<message><source>%1 on %2 exists, and keeps its schema and splits.</source><translation>%2 中已有表 %1，其表结构和分区点保持不变。</translation></message>
<message><source>%1 on %2 holds rows already. The copied cells are added to them.</source><translation>%2 中的表 %1 已有数据，复制的单元格将追加到其中。</translation></message>
<message><source>%1 will be created on %2. Regions: %3.</source><translation>将在 %2 中创建表 %1，共 %3 个 Region。</translation></message>
<message><source>%1, target %2</source><translation>%1，目标表 %2</translation></message>
<message><source>(start)</source><translation>（起点）</translation></message>
<message><source>A copied cell replaces the one of the same row, column and timestamp, and may push older versions out. Other rows and cells stay.</source><translation>复制的单元格会覆盖行、列和时间戳都相同的单元格，并可能挤掉较旧的版本。其他行和单元格不受影响。</translation></message>
<message><source>A file saved from the key lab</source><translation>从行键实验室保存的文件</translation></message>
<message><source>A new table gets the splits</source><translation>新表沿用分区点</translation></message>
<message><source>All versions</source><translation>所有版本</translation></message>
<message><source>By a key design</source><translation>按行键设计生成</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Checksum</source><translation>校验和</translation></message>
<message><source>Compare the rows of both tables, and write nothing</source><translation>比较两张表的行，不写入任何数据</translation></message>
<message><source>Connecting to %1…</source><translation>正在连接 %1…</translation></message>
<message><source>Copied %1</source><translation>已复制 %1</translation></message>
<message><source>Copied to %1</source><translation>已复制到 %1</translation></message>
<message><source>Copied to %1, and verified</source><translation>已复制到 %1，校验通过</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Copy a table</source><translation>复制表</translation></message>
<message><source>Copy into a table that holds rows</source><translation>复制到已有数据的表</translation></message>
<message><source>Copying %1 to %2 on %3</source><translation>正在将 %1 复制到 %3 中的 %2</translation></message>
<message><source>Design</source><translation>设计</translation></message>
<message><source>Differs</source><translation>不一致</translation></message>
<message><source>From %1 on %2, with its schema and its cells’ timestamps.</source><translation>从 %2 中的表 %1 复制，保留表结构和单元格的时间戳。</translation></message>
<message><source>Key</source><translation>行键</translation></message>
<message><source>Key designs (*.yaml *.yml)</source><translation>行键设计 (*.yaml *.yml)</translation></message>
<message><source>Left out. %1</source><translation>已跳过。%1</translation></message>
<message><source>Left out: %1 is taken</source><translation>已跳过：%1 已被占用</translation></message>
<message><source>New key</source><translation>新行键</translation></message>
<message><source>New keys</source><translation>新行键</translation></message>
<message><source>None: keep the keys</source><translation>无：保持原行键</translation></message>
<message><source>Of the first %1 rows, %2 would be left out. Each row needs the design’s fields, and a key of its own.</source><translation>前 %1 行中有 %2 行将被跳过。每一行都必须包含设计所需的字段，且生成的行键不能重复。</translation></message>
<message><source>Old key</source><translation>原行键</translation></message>
<message><source>Old key to</source><translation>原行键存入</translation></message>
<message><source>Only verify</source><translation>仅校验</translation></message>
<message><source>Reason</source><translation>原因</translation></message>
<message><source>Region from</source><translation>Region 起始键</translation></message>
<message><source>Regions verified: %1. Regions that differ: %2.</source><translation>已校验 %1 个 Region，其中 %2 个不一致。</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Row left out</source><translation>跳过的行</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Rows copied: %1. Cells: %2.</source><translation>已复制 %1 行，%2 个单元格。</translation></message>
<message><source>Rows left out: %1. The source still has them.</source><translation>已跳过 %1 行，这些行仍保留在源表中。</translation></message>
<message><source>Same</source><translation>一致</translation></message>
<message><source>Target</source><translation>目标表</translation></message>
<message><source>The copy to %1 is incomplete</source><translation>向 %1 的复制未完成</translation></message>
<message><source>The first rows</source><translation>前几行</translation></message>
<message><source>The newest version</source><translation>最新版本</translation></message>
<message><source>The target’s connection has been closed.</source><translation>目标连接已关闭。</translation></message>
<message><source>The verification of %1 is incomplete</source><translation>%1 的校验未完成</translation></message>
<message><source>Unlock…</source><translation>解锁…</translation></message>
<message><source>Verify by counts and checksums</source><translation>用行数和校验和进行校验</translation></message>
<message><source>Verifying %1 against %2 on %3</source><translation>正在校验 %1 与 %3 中的 %2</translation></message>
<message><source>Verifying the source: %1</source><translation>正在校验源表：%1</translation></message>
<message><source>Verifying the target: %1</source><translation>正在校验目标表：%1</translation></message>
<message><source>Versions</source><translation>版本</translation></message>
<message><source>What has been written stays, with perhaps a few rows more. Resume goes on where each region stopped.</source><translation>已写入的数据会保留，实际可能还多出几行。点击“继续”可从各 Region 中断的位置接着复制。</translation></message>
<message><source>What to copy</source><translation>复制范围</translation></message>
<message><source>family:qualifier, if wanted</source><translation>列族:列限定符（可选）</translation></message>
</context><context><name>rl::DatabaseEditor</name>
<message><source>%1 to choose from</source><translation>共 %1 张可选</translation></message>
<message><source>Choose a table or a view</source><translation>选择表或视图</translation></message>
<message><source>Choose a table. The database is only read.</source><translation>请选择一张表。只会读取数据库，不会修改。</translation></message>
<message><source>Choose an SQLite database</source><translation>选择 SQLite 数据库</translation></message>
<message><source>Choose an SQLite file…</source><translation>选择 SQLite 文件…</translation></message>
<message><source>Connect</source><translation>连接</translation></message>
<message><source>Connecting…</source><translation>正在连接…</translation></message>
<message><source>Database</source><translation>数据库</translation></message>
<message><source>It is not stored. If it is empty, PGPASSWORD or MYSQL_PWD is used.</source><translation>密码不会保存。留空则使用 PGPASSWORD 或 MYSQL_PWD。</translation></message>
<message><source>Password</source><translation>密码</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Query</source><translation>查询</translation></message>
<message><source>SQLite databases (*.db *.sqlite *.sqlite3 *.db3);;All files (*)</source><translation>SQLite 数据库 (*.db *.sqlite *.sqlite3 *.db3);;所有文件 (*)</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>Table to read</source><translation>要读取的表</translation></message>
<message><source>This database shows no tables.</source><translation>此数据库中没有可见的表。</translation></message>
<message><source>Type a query, then preview it. The database is only read.</source><translation>输入查询后即可预览。只会读取数据库，不会修改。</translation></message>
<message><source>Type an address that starts with postgresql:// or mysql://, or choose an SQLite file. Then connect.</source><translation>输入以 postgresql:// 或 mysql:// 开头的地址，或选择 SQLite 文件，然后连接。</translation></message>
<message><source>What to read</source><translation>读取内容</translation></message>
</context><context><name>rl::ExportTableDialog</name>
<message><source>%1 exists, and will be replaced.</source><translation>%1 已存在，将被覆盖。</translation></message>
<message><source>A put for each cell, with its timestamp, for the console or HBase’s own shell.</source><translation>每个单元格一条带时间戳的 put，可在控制台或 HBase Shell 中执行。</translation></message>
<message><source>All versions</source><translation>所有版本</translation></message>
<message><source>Chinese stays intact, and no cell runs as a formula: such a cell gets an apostrophe in front.</source><translation>中文不会乱码，单元格也不会被当作公式执行：这类单元格前会加上单引号。</translation></message>
<message><source>Every byte, version and timestamp, in a folder for a bulk load.</source><translation>保留所有字节、版本和时间戳，保存到文件夹，供 BulkLoad 使用。</translation></message>
<message><source>Every byte, version and timestamp, with the schema. Import brings it back as it was.</source><translation>保留所有字节、版本和时间戳，并包含表结构。导入后可原样还原。</translation></message>
<message><source>Export</source><translation>导出</translation></message>
<message><source>Export a table</source><translation>导出表</translation></message>
<message><source>Export the query’s rows</source><translation>导出查询到的行</translation></message>
<message><source>Exported %1</source><translation>已导出 %1</translation></message>
<message><source>Exporting %1</source><translation>正在导出 %1</translation></message>
<message><source>For Excel and other spreadsheets</source><translation>适用于 Excel 等电子表格</translation></message>
<message><source>Format</source><translation>格式</translation></message>
<message><source>From %1 on %2, in key order. The file appears once it is complete.</source><translation>从 %2 中的表 %1 按行键顺序导出。文件在导出完成后才会出现。</translation></message>
<message><source>Nothing was written to %1.</source><translation>未向 %1 写入任何内容。</translation></message>
<message><source>Numbers and times as the browser shows them</source><translation>数字和时间按浏览时的显示方式导出</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Query</source><translation>查询</translation></message>
<message><source>Rows kept so far: %1. Resume goes on after them; leaving here discards them.</source><translation>目前已保留 %1 行。点击“继续”可接着导出；离开此处则会丢弃这些行。</translation></message>
<message><source>Rows: %1. Cells: %2. Saved as %3</source><translation>共 %1 行，%2 个单元格。已保存为 %3</translation></message>
<message><source>Save as</source><translation>保存为</translation></message>
<message><source>Shell script</source><translation>Shell 脚本</translation></message>
<message><source>Start by creating the table</source><translation>包含建表语句</translation></message>
<message><source>The export of %1 failed</source><translation>%1 导出失败</translation></message>
<message><source>The export of %1 was stopped</source><translation>%1 的导出已停止</translation></message>
<message><source>The name suggests %1, but the format is %2.</source><translation>文件名像是 %1，但所选格式为 %2。</translation></message>
<message><source>The newest values, without timestamps. Bytes that are not text are written as \xNN. The header will name every column, also those of later rows.</source><translation>只导出最新的值，不含时间戳。非文本字节写作 \xNN。表头会列出所有列，包括后面的行中才出现的列。</translation></message>
<message><source>The newest version</source><translation>最新版本</translation></message>
<message><source>Versions</source><translation>版本</translation></message>
<message><source>Writing %1 rows</source><translation>正在写入 %1 行</translation></message>
</context><context><name>rl::HFileListModel</name>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Family</source><translation>列族</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>First row</source><translation>首行</translation></message>
<message><source>Last row</source><translation>末行</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Straddles %1</source><translation>跨 %1 个</translation></message>
<message><source>Within one</source><translation>在一个之内</translation></message>
</context><context><name>rl::ImportDialog</name>
<message><source>%1 is read-only. To import, unlock it.</source><translation>%1 为只读。请先解锁再导入。</translation></message>
<message><source>About %1 records</source><translation>约 %1 条记录</translation></message>
<message><source>Back</source><translation>返回</translation></message>
<message><source>Bulk load</source><translation>BulkLoad</translation></message>
<message><source>Checking the keys…</source><translation>正在检查行键…</translation></message>
<message><source>Continue in the background</source><translation>转到后台继续</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>Import</source><translation>导入</translation></message>
<message><source>Import the rest</source><translation>导入剩余部分</translation></message>
<message><source>Importing into %1</source><translation>正在导入到 %1</translation></message>
<message><source>Load records into a table of %1. Values stay text, exactly as written, unless you give them a type.</source><translation>将记录导入 %1 的表中。未指定类型的值按文本原样写入。</translation></message>
<message><source>No limit</source><translation>不限</translation></message>
<message><source>One batch is on its way at a time, whatever the rate.</source><translation>无论速率多少，同一时刻只发送一批。</translation></message>
<message><source>Only one column was found, and a row needs a key and a value. Choose the file's separator.</source><translation>只识别出一列，而每行至少需要行键和一个值。请选择文件的分隔符。</translation></message>
<message><source>Records a second</source><translation>每秒记录数</translation></message>
<message><source>Records a second, at most</source><translation>每秒最多记录数</translation></message>
<message><source>Start again</source><translation>重新开始</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Takes %1 or more</source><translation>至少需要 %1</translation></message>
<message><source>Unlock…</source><translation>解锁…</translation></message>
</context><context><name>rl::ImportReportView</name>
<message><source>Cells written: %1.</source><translation>已写入 %1 个单元格。</translation></message>
<message><source>HFiles were written for %1</source><translation>已为 %1 生成 HFile</translation></message>
<message><source>HFiles: %1.</source><translation>共 %1 个 HFile。</translation></message>
<message><source>Imported into %1</source><translation>已导入到 %1</translation></message>
<message><source>Imported into %1, except for the rejected lines</source><translation>已导入到 %1，被拒绝的行除外</translation></message>
<message><source>Importing %1 into %2…</source><translation>正在将 %1 导入 %2…</translation></message>
<message><source>Line</source><translation>行号</translation></message>
<message><source>Lines that were not imported</source><translation>未导入的行</translation></message>
<message><source>Lines that were not imported (%1 of %2 are listed)</source><translation>未导入的行（共 %2 行，列出 %1 行）</translation></message>
<message><source>Not written</source><translation>未写入</translation></message>
<message><source>Outcome</source><translation>结果</translation></message>
<message><source>Perhaps written</source><translation>可能已写入</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>Reason</source><translation>原因</translation></message>
<message><source>Records read</source><translation>已读取记录</translation></message>
<message><source>Records written</source><translation>已写入记录</translation></message>
<message><source>Rejected</source><translation>被拒绝</translation></message>
<message><source>Rejected lines</source><translation>被拒绝的行</translation></message>
<message><source>Repeated keys</source><translation>重复的行键</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Rows</source><translation>行数</translation></message>
<message><source>Sampling the keys. Nothing has changed yet.</source><translation>正在对行键采样，尚未做任何更改。</translation></message>
<message><source>Step 1 of 3: reading and sorting. Stop loads nothing.</source><translation>第 1 步（共 3 步）：读取并排序。此时停止不会加载任何数据。</translation></message>
<message><source>Step 2 of 3: writing HFiles. Stop loads nothing.</source><translation>第 2 步（共 3 步）：写入 HFile。此时停止不会加载任何数据。</translation></message>
<message><source>Step 3 of 3: loading the HFiles.</source><translation>第 3 步（共 3 步）：加载 HFile。</translation></message>
<message><source>Stop keeps what has been written, and tells you up to which line.</source><translation>停止后已写入的数据会保留，并会告知写到了哪一行。</translation></message>
<message><source>Table %1 was created, with %2 regions.</source><translation>已创建表 %1，共 %2 个 Region。</translation></message>
<message><source>Table %1 was created.</source><translation>已创建表 %1。</translation></message>
<message><source>The import into %1 failed</source><translation>导入到 %1 失败</translation></message>
<message><source>The import into %1 was stopped</source><translation>向 %1 的导入已停止</translation></message>
<message><source>The same import from a terminal</source><translation>在终端中执行同样的导入</translation></message>
<message><source>These keys would make a hotspot.</source><translation>这些行键会造成热点。</translation></message>
<message><source>They are in %1, and have not been loaded.</source><translation>文件位于 %1，尚未加载。</translation></message>
<message><source>Where a key repeats, its last record wins.</source><translation>行键重复时，以最后一条记录为准。</translation></message>
</context><context><name>rl::LoadingOptions</name>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Bulk load</source><translation>BulkLoad</translation></message>
<message><source>Method</source><translation>方式</translation></message>
<message><source>Of a new table. They are cut so that each gets as many of these keys.</source><translation>仅用于新表。按这些行键均分，使每个 Region 的行数相同。</translation></message>
<message><source>Puts</source><translation>Put</translation></message>
<message><source>Records are written as an application would write them. For a large source, a bulk load is much quicker.</source><translation>像应用程序一样写入记录。数据量大时，BulkLoad 要快得多。</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Regions of the new table</source><translation>新表的 Region 数</translation></message>
<message><source>Sorted here and loaded as HFiles. They pass by the log, so replication does not send them unless it is set up to.</source><translation>在本机排序后以 HFile 加载。数据不经过 WAL，除非另行配置，否则不会复制到其他集群。</translation></message>
<message><source>Sorted on disk and loaded as HFiles: all records, or none.</source><translation>在磁盘上排序后以 HFile 加载：要么全部导入，要么都不导入。</translation></message>
</context><context><name>rl::PathEdit</name>
<message><source>Choose a file…</source><translation>选择文件…</translation></message>
<message><source>Choose a folder…</source><translation>选择文件夹…</translation></message>
</context><context><name>rl::PreviewGrid</name>
<message><source>As exported</source><translation>与导出时相同</translation></message>
<message><source>By the design</source><translation>按设计生成</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Column %1</source><translation>第 %1 列</translation></message>
<message><source>Key</source><translation>行键</translation></message>
<message><source>Key, %1</source><translation>行键，%1</translation></message>
<message><source>Left out</source><translation>不导入</translation></message>
<message><source>Line</source><translation>行号</translation></message>
<message><source>No value, so no cell</source><translation>没有值，不写入单元格</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Timestamp</source><translation>时间戳</translation></message>
</context><context><name>rl::RowsForm</name>
<message><source>A prefix</source><translation>按前缀</translation></message>
<message><source>A random sample</source><translation>随机抽样</translation></message>
<message><source>A range</source><translation>按区间</translation></message>
<message><source>All keys</source><translation>所有行键</translation></message>
<message><source>All rows</source><translation>所有行</translation></message>
<message><source>Before</source><translation>到（不含）</translation></message>
<message><source>Every row is read, and its key’s hash decides. The first rows of each region cost less.</source><translation>仍会读取所有行，再按行键的哈希抽取。只取每个 Region 的前几行开销更小。</translation></message>
<message><source>From</source><translation>从</translation></message>
<message><source>Keys</source><translation>行键范围</translation></message>
<message><source>Of each</source><translation>每个 Region</translation></message>
<message><source>Prefix</source><translation>前缀</translation></message>
<message><source>Rows</source><translation>行范围</translation></message>
<message><source>Share</source><translation>比例</translation></message>
<message><source>The first row</source><translation>第一行</translation></message>
<message><source>The first rows of each region</source><translation>每个 Region 的前几行</translation></message>
<message><source>The table’s end</source><translation>表的末尾</translation></message>
</context><context><name>rl::SourcePanel</name>
<message><source>%1 of these will be rejected. Line %2: %3</source><translation>其中 %1 条将被拒绝。第 %2 行：%3</translation></message>
<message><source>%1 of these will be rejected. Row %2: %3</source><translation>其中 %1 条将被拒绝。第 %2 行：%3</translation></message>
<message><source>%1 records</source><translation>%1 条记录</translation></message>
<message><source>1 record</source><translation>1 条记录</translation></message>
<message><source>An export: every byte, version and timestamp is kept</source><translation>导出文件：保留所有字节、版本和时间戳</translation></message>
<message><source>Automatic</source><translation>自动</translation></message>
<message><source>Bar</source><translation>竖线</translation></message>
<message><source>CSV, TSV and JSON Lines (*.csv *.tsv *.tab *.txt *.jsonl *.ndjson *.json *.gz);;All files (*)</source><translation>CSV、TSV 和 JSON Lines (*.csv *.tsv *.tab *.txt *.jsonl *.ndjson *.json *.gz);;所有文件 (*)</translation></message>
<message><source>Change the settings above, or choose another file.</source><translation>请修改上方的设置，或另选文件。</translation></message>
<message><source>Choose a CSV, TSV or JSON Lines file, or drop one here.</source><translation>请选择 CSV、TSV 或 JSON Lines 文件，或把文件拖到这里。</translation></message>
<message><source>Choose a file to import</source><translation>选择要导入的文件</translation></message>
<message><source>Choose a file…</source><translation>选择文件…</translation></message>
<message><source>Choose one, or type any character.</source><translation>从中选择，或输入任意字符。</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Comma</source><translation>逗号</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>Fill short lines</source><translation>补齐缺少的字段</translation></message>
<message><source>From</source><translation>来源</translation></message>
<message><source>Gzip, about %1 unpacked</source><translation>Gzip，解压后约 %1</translation></message>
<message><source>Header line</source><translation>含表头</translation></message>
<message><source>JSON Lines</source><translation>JSON Lines</translation></message>
<message><source>JSON Lines; keys that appear later become columns too</source><translation>JSON Lines；后面才出现的键也会成为列</translation></message>
<message><source>Kind of source</source><translation>来源类型</translation></message>
<message><source>Line %1 looks like data. If it is, turn off Header line.</source><translation>第 %1 行看起来是数据。如果确实如此，请取消勾选“含表头”。</translation></message>
<message><source>Lines to skip</source><translation>跳过的行数</translation></message>
<message><source>No file yet</source><translation>尚未选择文件</translation></message>
<message><source>No preview</source><translation>无法预览</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Quoted fields</source><translation>识别引号</translation></message>
<message><source>Reading the file…</source><translation>正在读取文件…</translation></message>
<message><source>Reading the first rows…</source><translation>正在读取前几行…</translation></message>
<message><source>Semicolon</source><translation>分号</translation></message>
<message><source>Separator</source><translation>分隔符</translation></message>
<message><source>Separator: %1</source><translation>分隔符：%1</translation></message>
<message><source>Skip empty fields</source><translation>跳过空字段</translation></message>
<message><source>Skip lines</source><translation>跳过行数</translation></message>
<message><source>Tab</source><translation>制表符</translation></message>
<message><source>Take the fields that a line lacks as empty.</source><translation>行中缺少的字段按空值处理。</translation></message>
<message><source>The first %1 records</source><translation>前 %1 条记录</translation></message>
<message><source>The first line names the columns.</source><translation>第一行是列名。</translation></message>
<message><source>The path of a CSV, TSV or JSON Lines file, gzipped or not</source><translation>CSV、TSV 或 JSON Lines 文件的路径，支持 gzip 压缩</translation></message>
<message><source>Turn this off to keep every quote as text.</source><translation>关闭后，所有引号都按普通文本保留。</translation></message>
<message><source>Write no cell for an empty field.</source><translation>空字段不写入单元格。</translation></message>
</context><context><name>rl::TableJobDialog</name>
<message><source>%1 rows, %2 of %3 regions done</source><translation>%1 行，已完成 %2/%3 个 Region</translation></message>
<message><source>Back</source><translation>返回</translation></message>
<message><source>Choices</source><translation>选项</translation></message>
<message><source>Continue in the background</source><translation>转到后台继续</translation></message>
<message><source>Done</source><translation>完成</translation></message>
<message><source>Estimating…</source><translation>正在估算…</translation></message>
<message><source>Findings</source><translation>检查结果</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>The same from a terminal</source><translation>在终端中执行同样的操作</translation></message>
<message><source>To read: %1</source><translation>读取量：%1</translation></message>
</context><context><name>rl::TargetForm</name>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Table</source><translation>表</translation></message>
</context><context><name>rl::TargetPanel</name>
<message><source>%1&#10;Double-click to rename, or to type a field’s name.</source><translation>%1&#10;双击可重命名，或输入字段名。</translation></message>
<message><source>%1&#10;Double-click to rename.</source><translation>%1&#10;双击可重命名。</translation></message>
<message><source>%1 The design is attached to it.</source><translation>%1设计将关联到该表。</translation></message>
<message><source>A new table.</source><translation>将创建新表。</translation></message>
<message><source>As exported</source><translation>与导出时相同</translation></message>
<message><source>Build the keys by a design</source><translation>按设计生成行键</translation></message>
<message><source>By %1</source><translation>按 %1</translation></message>
<message><source>By a key design file…</source><translation>按行键设计文件…</translation></message>
<message><source>By the table’s key design</source><translation>按该表的行键设计</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Columns</source><translation>列</translation></message>
<message><source>Existing or new</source><translation>现有的表或新表</translation></message>
<message><source>Family</source><translation>列族</translation></message>
<message><source>Give each text column the type that its values have in the source.</source><translation>将每个文本列设为其值在数据源中的类型。</translation></message>
<message><source>Into</source><translation>导入到</translation></message>
<message><source>Key designs (*.yaml *.yml)</source><translation>行键设计 (*.yaml *.yml)</translation></message>
<message><source>Loading</source><translation>加载</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Settings</source><translation>设置</translation></message>
<message><source>Source’s types</source><translation>沿用源类型</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The table exists, but you may not see its families. Type the family's name.</source><translation>该表已存在，但无权查看其列族。请输入列族名。</translation></message>
<message><source>The table exists. A key that it already has gets new versions of these cells.</source><translation>该表已存在。对于已有的行键，这些单元格会写为新版本。</translation></message>
<message><source>Time of writing</source><translation>写入时的时间</translation></message>
<message><source>Times</source><translation>时间</translation></message>
<message><source>Timestamp</source><translation>时间戳</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Written to</source><translation>写入到</translation></message>
</context><context><name>rl::TimeOptions</name>
<message><source>03/05/2021</source><translation>03/05/2021</translation></message>
<message><source>As the column shows</source><translation>根据该列判断</translation></message>
<message><source>Day first</source><translation>日在前</translation></message>
<message><source>For times that name none. Type an offset, or a name such as Asia/Shanghai.</source><translation>用于未注明时区的时间。可输入偏移量，或 Asia/Shanghai 这样的名称。</translation></message>
<message><source>Milliseconds</source><translation>毫秒</translation></message>
<message><source>Month first</source><translation>月在前</translation></message>
<message><source>Numbers</source><translation>数字</translation></message>
<message><source>Order of day and month</source><translation>日和月的顺序</translation></message>
<message><source>Ten digits count seconds, and thirteen milliseconds. 20210305 is a date.</source><translation>10 位按秒计，13 位按毫秒计。20210305 视为日期。</translation></message>
<message><source>These apply to the timestamp, and to columns of the type time.</source><translation>这些设置适用于时间戳和时间类型的列。</translation></message>
<message><source>This computer’s</source><translation>本机时区</translation></message>
<message><source>Time zone</source><translation>时区</translation></message>
<message><source>Told by their length</source><translation>按位数判断</translation></message>
<message><source>Unit of whole numbers</source><translation>整数的单位</translation></message>
</context><context><name>rl::TypeDelegate</name>
<message><source>Type</source><translation>类型</translation></message>
</context>
</TS>
