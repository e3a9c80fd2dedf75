<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 cannot be '%2'. Choose one of %3.</source><translation>%1 不能是“%2”。可选值：%3。</translation></message>
<message><source>%1 holds a typographic or full-width character. Type quotes, commas, brackets and spaces in ASCII.</source><translation>%1 含有中文标点或全角字符。引号、逗号、括号和空格请用英文半角输入。</translation></message>
<message><source>%1 is an option of a family. Write it with the name: {NAME =&gt; 'f', %1 =&gt; ...}</source><translation>%1 是列族的选项。请与列族名写在一起：{NAME =&gt; 'f', %1 =&gt; ...}</translation></message>
<message><source>%1 is an option of the table, not of a family. Give it braces of its own: {NAME =&gt; ...}, {%1 =&gt; ...}</source><translation>%1 是表的选项，不是列族的选项。请为它单独写一对花括号：{NAME =&gt; ...}, {%1 =&gt; ...}</translation></message>
<message><source>%1 is kept, but only a cluster acts on it.</source><translation>%1 会被保存，但仅在集群上生效。</translation></message>
<message><source>%1 is not a command on a table. Use it without the reference.</source><translation>%1 不是针对表的命令。请直接使用，不要通过表引用调用。</translation></message>
<message><source>%1 is not a regular expression. For any characters, write .*</source><translation>%1 不是正则表达式。如需匹配任意字符，请写 .*</translation></message>
<message><source>%1 is not supported by an embedded store.</source><translation>内嵌存储不支持 %1。</translation></message>
<message><source>%1 is not supported here, as only the window asks questions. Write: %2</source><translation>此处不支持 %1，因为只有窗口才能请求确认。请改写为：%2</translation></message>
<message><source>%1 is not supported: a script reaches no file, library, process or socket.</source><translation>不支持 %1：脚本不能访问文件、库、进程或套接字。</translation></message>
<message><source>%1 must be a hash such as {'key' =&gt; 'value'}, not %2.</source><translation>%1 应为 {'key' =&gt; 'value'} 这样的 Hash，实为 %2。</translation></message>
<message><source>%1 must be a whole number from %2 up, not %3.</source><translation>%1 应为不小于 %2 的整数，实为 %3。</translation></message>
<message><source>%1 must be a whole number without quotes, not %2.</source><translation>%1 应为不带引号的整数，实为 %2。</translation></message>
<message><source>%1 must be text, not %2.</source><translation>%1 应为文本，实为 %2。</translation></message>
<message><source>A BigDecimal takes 5 to %1 bytes, but this value has %2.</source><translation>BigDecimal 应为 5 到 %1 字节，而此值有 %2 字节。</translation></message>
<message><source>A boolean is one byte, but this value has %1.</source><translation>布尔值应为 1 字节，而此值有 %1 字节。</translation></message>
<message><source>A statement can take at most %1 MB.</source><translation>单条语句最大为 %1 MB。</translation></message>
<message><source>A string literal holds less than 64 KB. Join a longer value from several.</source><translation>字符串字面量必须小于 64 KB。更长的值请用多段拼接。</translation></message>
<message><source>Adds bytes to the end of a value.</source><translation>在值的末尾追加字节。</translation></message>
<message><source>Adds to a counter, by default 1.</source><translation>对计数器自增，默认加 1。</translation></message>
<message><source>Adds, changes or deletes families, or sets the table's options.</source><translation>添加、修改或删除列族，或设置表的选项。</translation></message>
<message><source>As alter, without the report.</source><translation>同 alter，但不报告进度。</translation></message>
<message><source>COLUMN must be text. For a whole row up to a timestamp, write nil before it.</source><translation>COLUMN 必须是文本。如需删除整行在某个时间戳及之前的数据，请在时间戳前写 nil。</translation></message>
<message><source>Cannot start the shell's Ruby interpreter: %1.</source><translation>无法启动 Shell 的 Ruby 解释器：%1。</translation></message>
<message><source>Closes a table. Its data stays.</source><translation>禁用表，数据仍保留。</translation></message>
<message><source>Counts rows, and returns the count.</source><translation>统计并返回行数。</translation></message>
<message><source>Counts the regions that are open with the table's settings.</source><translation>统计已按表的当前设置打开的 Region 数。</translation></message>
<message><source>Creates a namespace.</source><translation>创建命名空间。</translation></message>
<message><source>Creates a table from a snapshot.</source><translation>从快照创建一张表。</translation></message>
<message><source>Creates a table, and returns a reference to it.</source><translation>创建表，并返回其引用。</translation></message>
<message><source>Creates an empty table with another's settings and splits.</source><translation>按另一张表的设置和分区点创建空表。</translation></message>
<message><source>Deletes a disabled table with its data.</source><translation>删除已禁用的表及其数据。</translation></message>
<message><source>Deletes a namespace that has no tables.</source><translation>删除不含表的命名空间。</translation></message>
<message><source>Deletes a row, family or column. With a timestamp, only the versions up to it.</source><translation>删除一行、一个列族或一列。指定时间戳时，只删除不晚于它的版本。</translation></message>
<message><source>Deletes a snapshot.</source><translation>删除快照。</translation></message>
<message><source>Deletes one version: the newest, or the one with that timestamp.</source><translation>删除一个版本：最新的版本，或指定时间戳的版本。</translation></message>
<message><source>Deletes the disabled tables that match. It works in the window only, which asks first.</source><translation>删除匹配且已禁用的表。仅在窗口中可用，执行前会确认。</translation></message>
<message><source>Deletes the snapshots of the tables that match. It works in the window only, which asks first.</source><translation>删除匹配的表的快照。仅在窗口中可用，执行前会确认。</translation></message>
<message><source>Deletes the snapshots that match. It works in the window only, which asks first.</source><translation>删除匹配的快照。仅在窗口中可用，执行前会确认。</translation></message>
<message><source>Disables the tables that match. It works in the window only, which asks first.</source><translation>禁用匹配的表。仅在窗口中可用，执行前会确认。</translation></message>
<message><source>Empties a table, keeping its splits.</source><translation>清空表，保留其分区点。</translation></message>
<message><source>Empties a table, leaving one region.</source><translation>清空表，只留一个 Region。</translation></message>
<message><source>Enables the tables that match. It works in the window only.</source><translation>启用匹配的表。仅在窗口中可用。</translation></message>
<message><source>Ends the shell.</source><translation>退出 Shell。</translation></message>
<message><source>Evens out the servers' regions, and returns whether the balancer ran.</source><translation>均衡各服务器的 Region，并返回均衡器是否已运行。</translation></message>
<message><source>Examples:</source><translation>示例：</translation></message>
<message><source>Explains table references.</source><translation>说明表引用的用法。</translation></message>
<message><source>Give %1 or %2, not both.</source><translation>%1 和 %2 只能指定其一。</translation></message>
<message><source>Give a row, or {ROWPREFIXFILTER =&gt; 'prefix'}.</source><translation>请指定一行，或 {ROWPREFIXFILTER =&gt; 'prefix'}。</translation></message>
<message><source>Give the splits in one way only.</source><translation>分区点只能用一种方式指定。</translation></message>
<message><source>Give two neighbouring regions. Merging more, or by force, is not supported.</source><translation>请指定两个相邻的 Region。不支持合并更多 Region 或强制合并。</translation></message>
<message><source>HBase's command %1 is not supported. `help` lists those that are.</source><translation>不支持 HBase 的命令 %1。`help` 可列出支持的命令。</translation></message>
<message><source>Java classes such as Bytes are not supported. A string is its bytes already, and [42].pack('q&gt;') gives those of a long.</source><translation>不支持 Bytes 等 Java 类。字符串本身就是字节，long 的字节可用 [42].pack('q&gt;') 得到。</translation></message>
<message><source>Java imports and classes are not supported: %1.</source><translation>不支持 Java 的 import 和类：%1。</translation></message>
<message><source>LOCALITY_THRESHOLD must be from 0 to 1, not '%1'.</source><translation>LOCALITY_THRESHOLD 应在 0 到 1 之间，实为“%1”。</translation></message>
<message><source>Lists a namespace's tables, and returns their names.</source><translation>列出命名空间中的表，并返回其名称。</translation></message>
<message><source>Lists a table's regions with their size and requests.</source><translation>列出表的 Region 及其大小和请求数。</translation></message>
<message><source>Lists and returns the keys at which regions start.</source><translation>列出并返回各 Region 的起始键。</translation></message>
<message><source>Lists the commands, or explains one.</source><translation>列出所有命令，或说明某个命令。</translation></message>
<message><source>Lists the disabled tables, and returns their names.</source><translation>列出已禁用的表，并返回其名称。</translation></message>
<message><source>Lists the enabled tables, and returns their names.</source><translation>列出已启用的表，并返回其名称。</translation></message>
<message><source>Lists the filters that FILTER takes.</source><translation>列出 FILTER 支持的过滤器。</translation></message>
<message><source>Lists the namespaces, and returns their names.</source><translation>列出命名空间，并返回其名称。</translation></message>
<message><source>Lists the region servers, and returns their names.</source><translation>列出 RegionServer，并返回其名称。</translation></message>
<message><source>Lists the regions that are in transition.</source><translation>列出过渡中的 Region（RIT）。</translation></message>
<message><source>Lists the servers that have died, and returns their names.</source><translation>列出已宕机的服务器，并返回其名称。</translation></message>
<message><source>Lists the snapshots of the tables that match, and returns their names. The second pattern is for the snapshots.</source><translation>列出匹配的表的快照，并返回其名称。第二个模式用于匹配快照。</translation></message>
<message><source>Lists the snapshots, and returns their names.</source><translation>列出快照，并返回其名称。</translation></message>
<message><source>Lists the tables, and returns their names. The pattern is a regular expression.</source><translation>列出表，并返回其名称。模式为正则表达式。</translation></message>
<message><source>METHOD =&gt; '%1' needs a NAME.</source><translation>METHOD =&gt; '%1' 需要 NAME。</translation></message>
<message><source>Merges some store files.</source><translation>对部分 StoreFile 执行 Compaction。</translation></message>
<message><source>Merges two neighbouring regions.</source><translation>合并两个相邻的 Region。</translation></message>
<message><source>Moves a region to that server, or to one that the master chooses.</source><translation>将 Region 迁移到指定的服务器，或由 Master 选择的服务器。</translation></message>
<message><source>NUMREGIONS and SPLITALGO go together, as in {NUMREGIONS =&gt; 16, SPLITALGO =&gt; 'HexStringSplit'}.</source><translation>NUMREGIONS 和 SPLITALGO 需同时指定，如 {NUMREGIONS =&gt; 16, SPLITALGO =&gt; 'HexStringSplit'}。</translation></message>
<message><source>No region holds the row %1 just now.</source><translation>当前没有 Region 包含行 %1。</translation></message>
<message><source>Opens a table for reads and writes.</source><translation>启用表，使其可读写。</translation></message>
<message><source>Options are written as {KEYWORD =&gt; value}, not as %1.</source><translation>选项应写作 {KEYWORD =&gt; value}，而不是 %1。</translation></message>
<message><source>Options: %1</source><translation>选项：%1</translation></message>
<message><source>PATTERN cannot be nil.</source><translation>PATTERN 不能为 nil。</translation></message>
<message><source>Puts a disabled table back as it was. Later writes are lost.</source><translation>将已禁用的表恢复到快照时的状态。之后的写入会丢失。</translation></message>
<message><source>Reads a counter.</source><translation>读取计数器。</translation></message>
<message><source>Reads a range of rows.</source><translation>读取一个区间内的行。</translation></message>
<message><source>Reads one row. It takes columns, or else a hash of options.</source><translation>读取一行。可指定列，或一个选项 Hash。</translation></message>
<message><source>Regexp literals are not supported. Use start_with?, end_with? or include?; `list` takes its pattern as a string.</source><translation>不支持正则表达式字面量。请使用 start_with?、end_with? 或 include?；`list` 的模式以字符串给出。</translation></message>
<message><source>Returns a reference, whose methods are the commands on a table.</source><translation>返回表的引用，其方法就是针对该表的各个命令。</translation></message>
<message><source>Rewrites each store as one file, without deleted and expired cells.</source><translation>将每个 Store 重写为一个文件，并清除已删除和已过期的单元格。</translation></message>
<message><source>Ruby cannot compile this statement. If it is very long, cut it into several.</source><translation>Ruby 无法编译此语句。如果语句很长，请拆成多条。</translation></message>
<message><source>SECONDS must be a number from 0 up, not '%1'.</source><translation>SECONDS 应为不小于 0 的数字，实为“%1”。</translation></message>
<message><source>SPLITS must be a list of keys, as in ['10', '20'].</source><translation>SPLITS 应为分区点列表，如 ['10', '20']。</translation></message>
<message><source>Says and returns whether the table exists.</source><translation>显示并返回表是否存在。</translation></message>
<message><source>Says and returns whether the table is disabled.</source><translation>显示并返回表是否已禁用。</translation></message>
<message><source>Says and returns whether the table is enabled.</source><translation>显示并返回表是否已启用。</translation></message>
<message><source>Sets or removes a namespace's properties.</source><translation>设置或移除命名空间的属性。</translation></message>
<message><source>Short for describe.</source><translation>describe 的简写。</translation></message>
<message><source>Shows a namespace's properties.</source><translation>显示命名空间的属性。</translation></message>
<message><source>Shows a table's settings and families.</source><translation>显示表的设置和列族。</translation></message>
<message><source>Shows and returns NONE, MINOR, MAJOR or MAJOR_AND_MINOR.</source><translation>显示并返回 NONE、MINOR、MAJOR 或 MAJOR_AND_MINOR。</translation></message>
<message><source>Shows and returns whether the balancer is on.</source><translation>显示并返回均衡器是否开启。</translation></message>
<message><source>Shows the region that holds a row.</source><translation>显示某一行所在的 Region。</translation></message>
<message><source>Shows the servers: a summary, each server, or each region too.</source><translation>显示服务器状态：摘要、每台服务器，或细到每个 Region。</translation></message>
<message><source>Shows the version of the cluster or the embedded engine.</source><translation>显示集群或内嵌引擎的版本。</translation></message>
<message><source>Shows whom the servers take you for.</source><translation>显示服务器所认定的当前用户。</translation></message>
<message><source>Splits regions in their middle, or one region at a key.</source><translation>从中点拆分 Region，或在指定行键处拆分一个 Region。</translation></message>
<message><source>TIMERANGE must be two timestamps, as in [1000, 2000].</source><translation>TIMERANGE 应为两个时间戳，如 [1000, 2000]。</translation></message>
<message><source>Table %1 has no family %2.</source><translation>表 %1 没有列族 %2。</translation></message>
<message><source>Table %1 has no setting %2.</source><translation>表 %1 没有设置项 %2。</translation></message>
<message><source>Table %1 is enabled. Disable it first.</source><translation>表 %1 处于启用状态，请先禁用。</translation></message>
<message><source>Table %1 must be enabled.</source><translation>表 %1 必须处于启用状态。</translation></message>
<message><source>Takes a snapshot of a table.</source><translation>为表创建快照。</translation></message>
<message><source>The Ruby interpreter ended unexpectedly. If the statement is very long, cut it into several.</source><translation>Ruby 解释器意外退出。如果语句很长，请拆成多条。</translation></message>
<message><source>The compaction type %1 is not supported.</source><translation>不支持 Compaction 类型 %1。</translation></message>
<message><source>The converter needs %1 bytes, but '%2' has %3.</source><translation>转换器需要 %1 字节，而“%2”有 %3 字节。</translation></message>
<message><source>The lines of this script end in CR alone. Save it with LF or CRLF line ends.</source><translation>此脚本只用 CR 换行。请以 LF 或 CRLF 换行符保存。</translation></message>
<message><source>The option %1 is not supported here.</source><translation>此处不支持选项 %1。</translation></message>
<message><source>The option %1 is not supported here. These are: %2.</source><translation>此处不支持选项 %1。支持的选项：%2。</translation></message>
<message><source>The pattern takes too long to match %1. Use a simpler one.</source><translation>用该模式匹配 %1 耗时过长。请使用更简单的模式。</translation></message>
<message><source>The script needs more than the %1 MB of memory that it may take.</source><translation>脚本所需内存超过了 %1 MB 的上限。</translation></message>
<message><source>The splits file holds no keys, so the table has one region.</source><translation>分区点文件中没有分区点，因此表只有一个 Region。</translation></message>
<message><source>The statement that starts here is unfinished: a quote, a bracket or an `end` is missing.</source><translation>从此处开始的语句不完整：缺少引号、括号或 `end`。</translation></message>
<message><source>There is no command or variable %1. Did you mean %2?</source><translation>命令或变量 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no command or variable %1. Text needs quotes, and `help` lists the commands.</source><translation>命令或变量 %1 不存在。文本需要加引号，`help` 可列出所有命令。</translation></message>
<message><source>There is no converter %1. Did you mean %2?</source><translation>转换器 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no namespace %1.</source><translation>命名空间 %1 不存在。</translation></message>
<message><source>There is no open region %1. list_regions shows a table's regions.</source><translation>没有已打开的 Region %1。list_regions 可显示表的 Region。</translation></message>
<message><source>There is no option %1. Choose from %2.</source><translation>选项 %1 不存在。可选：%2。</translation></message>
<message><source>There is no option %1. Did you mean %2?</source><translation>选项 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no option or constant %1. Did you mean %2?</source><translation>选项或常量 %1 不存在。是否想写 %2？</translation></message>
<message><source>There is no option or constant %1. Text needs quotes: '%1'.</source><translation>选项或常量 %1 不存在。文本需要加引号：'%1'。</translation></message>
<message><source>There is no snapshot %1.</source><translation>快照 %1 不存在。</translation></message>
<message><source>There is no table %1.</source><translation>表 %1 不存在。</translation></message>
<message><source>This line is not UTF-8 text. Save the script in the UTF-8 encoding, and write other bytes as \xNN in double quotes.</source><translation>此行不是 UTF-8 文本。请以 UTF-8 编码保存脚本，其他字节请在双引号中写成 \xNN。</translation></message>
<message><source>Turns the balancer on or off, and returns its state before.</source><translation>开启或关闭均衡器，并返回其之前的状态。</translation></message>
<message><source>Waits.</source><translation>等待一段时间。</translation></message>
<message><source>Write {METHOD =&gt; 'set', 'key' =&gt; 'value'} or {METHOD =&gt; 'unset', NAME =&gt; 'key'}.</source><translation>请写作 {METHOD =&gt; 'set', 'key' =&gt; 'value'} 或 {METHOD =&gt; 'unset', NAME =&gt; 'key'}。</translation></message>
<message><source>Writes MemStores to store files.</source><translation>将 MemStore 刷写为 StoreFile。</translation></message>
<message><source>Writes one cell. A number is written as its digits.</source><translation>写入一个单元格。数字按其十进制文本写入。</translation></message>
<message><source>Wrong number of arguments (%1). Write: %2</source><translation>参数个数（%1）不对。用法：%2</translation></message>
<message><source>help 'COMMAND' gives examples, and exit ends the shell. The language is Ruby: names need quotes,&#10;and only double quotes turn \xNN into a byte.</source><translation>输入 help '命令名' 查看示例，输入 exit 退出。语法为 Ruby：名称需要加引号，&#10;且只有双引号中的 \xNN 才会转为字节。</translation></message>
</context>
</TS>
