<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>The result has more rows than are shown.</source><translation>结果的行数多于显示的行数。</translation></message>
</context><context><name>rl::SqlView</name>
<message><source>%1 (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1 done</source><translation>已完成 %1 条</translation></message>
<message><source>%1 statements</source><translation>%1 条语句</translation></message>
<message><source>Earlier statements</source><translation>历史语句</translation></message>
<message><source>Editor and result</source><translation>编辑器和结果</translation></message>
<message><source>Explain</source><translation>执行计划</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Line %1, column %2: %3</source><translation>第 %1 行第 %2 列：%3</translation></message>
<message><source>Messages</source><translation>消息</translation></message>
<message><source>Outcome</source><translation>结果</translation></message>
<message><source>Progress</source><translation>进度</translation></message>
<message><source>Query any table with SQL</source><translation>用 SQL 查询任意表</translation></message>
<message><source>Result</source><translation>结果</translation></message>
<message><source>Run</source><translation>运行</translation></message>
<message><source>Run all</source><translation>全部运行</translation></message>
<message><source>Run every statement in turn</source><translation>依次运行所有语句</translation></message>
<message><source>Run the selection, or the statement at the cursor</source><translation>运行所选内容，或光标所在的语句</translation></message>
<message><source>Running…</source><translation>正在运行…</translation></message>
<message><source>Show how it would be read, without running it</source><translation>只显示读取方式，不实际运行</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>The example makes a table, fills it and queries it. Choose Run all.</source><translation>示例会建表、写入数据并查询。请点击“全部运行”。</translation></message>
<message><source>The query was stopped after %1 rows, to spare memory. Export runs it to its end.</source><translation>为节省内存，查询在返回 %1 行后已停止。导出可获得完整结果。</translation></message>
<message><source>There is no statement to run</source><translation>没有可运行的语句</translation></message>
<message><source>What is shown</source><translation>显示内容</translation></message>
<message><source>Write a statement above and press Ctrl+Enter. Ctrl+Space completes tables, columns and functions.</source><translation>在上方输入语句，按 Ctrl+Enter 运行。按 Tab 可补全表、列和函数。</translation></message>
<message><source>Write an example</source><translation>插入示例</translation></message>
<message><source>a script that is too long to keep</source><translation>因过长而无法保留的脚本</translation></message>
<message><source>not open</source><translation>未打开</translation></message>
<message><source>opening…</source><translation>正在打开…</translation></message>
<message><source>rows read: %1</source><translation>已读取 %1 行</translation></message>
<message><source>rows written: %1</source><translation>已写入 %1 行</translation></message>
<message><source>the rest of what is running</source><translation>尚未运行完的内容</translation></message>
</context><context><name>rl::sqltab::Editor</name>
<message><source>SELECT * FROM …</source><translation>SELECT * FROM …</translation></message>
<message><source>SQL statements</source><translation>SQL 语句</translation></message>
</context><context><name>rl::sqltab::Export</name>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>CSV (*.csv)</source><translation>CSV (*.csv)</translation></message>
<message><source>CSV for spreadsheets (*.csv)</source><translation>适用于电子表格的 CSV (*.csv)</translation></message>
<message><source>Export the result</source><translation>导出结果</translation></message>
<message><source>Exported to %1. Rows: %2.</source><translation>已将 %2 行导出到 %1。</translation></message>
<message><source>Exporting to %1</source><translation>正在导出到 %1</translation></message>
<message><source>Tab-separated (*.tsv)</source><translation>制表符分隔 (*.tsv)</translation></message>
</context><context><name>rl::sqltab::HistoryDialog</name>
<message><source>Earlier statements</source><translation>历史语句</translation></message>
<message><source>No statement found. Each one that you run is kept here.</source><translation>未找到语句。运行过的语句都会保存在这里。</translation></message>
<message><source>Put it in the editor</source><translation>放入编辑器</translation></message>
<message><source>Search</source><translation>搜索</translation></message>
<message><source>Statements</source><translation>语句</translation></message>
<message><source>The chosen statement</source><translation>所选语句</translation></message>
</context><context><name>rl::sqltab::MessageList</name>
<message><source>Failed</source><translation>失败</translation></message>
<message><source>Messages</source><translation>消息</translation></message>
<message><source>Outcome</source><translation>结果</translation></message>
<message><source>Statement</source><translation>语句</translation></message>
<message><source>Stopped</source><translation>已停止</translation></message>
<message><source>The first %1 rows</source><translation>前 %1 行</translation></message>
<message><source>Time</source><translation>耗时</translation></message>
</context><context><name>rl::sqltab::PlanPanel</name>
<message><source>An index would avoid this scan</source><translation>建立索引可避免此扫描</translation></message>
<message><source>On a cluster, run it through Phoenix, which maintains the indexes.</source><translation>在集群上请通过 Phoenix 执行，索引由它维护。</translation></message>
<message><source>Plan</source><translation>执行计划</translation></message>
<message><source>Put it in the editor</source><translation>放入编辑器</translation></message>
<message><source>Regions touched</source><translation>涉及的 Region</translation></message>
<message><source>Rows read</source><translation>读取行数</translation></message>
<message><source>Rows returned</source><translation>返回行数</translation></message>
<message><source>Rows written</source><translation>写入行数</translation></message>
<message><source>Run or explain a query to see how it reads each table: by key, by range, through an index or in full, and in how many regions.</source><translation>运行查询或查看其执行计划，即可了解每张表的读取方式（点查、范围扫描、走索引或全表扫描）及涉及的 Region 数。</translation></message>
<message><source>Steps of the plan</source><translation>执行计划的步骤</translation></message>
<message><source>Suggested index</source><translation>建议的索引</translation></message>
<message><source>The servers also read the rows that their filter dropped, and do not count them.</source><translation>被服务器端过滤器丢弃的行同样被读取过，但未计入。</translation></message>
<message><source>and %1 more</source><translation>另有 %1 个</translation></message>
<message><source>rows read: %1</source><translation>已读取 %1 行</translation></message>
</context><context><name>rl::sqltab::Questions</name>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Delete every row</source><translation>删除所有行</translation></message>
<message><source>Drop</source><translation>删除</translation></message>
<message><source>Drop index</source><translation>删除索引</translation></message>
<message><source>Drop table</source><translation>删除表</translation></message>
<message><source>Nothing in the statement narrows the row key, so the servers read every row. That can slow the applications that use them. A condition on the start of the key, an index or a LIMIT would avoid it.</source><translation>语句中没有限定行键的条件，服务器将读取所有行，可能拖慢线上应用。加上行键前缀条件、索引或 LIMIT 即可避免。</translation></message>
<message><source>Queries can no longer use the index. The table's rows stay.</source><translation>查询将无法再使用该索引。表中的数据不受影响。</translation></message>
<message><source>Scan</source><translation>扫描</translation></message>
<message><source>Scan the whole table?</source><translation>扫描全表？</translation></message>
<message><source>The statement has no WHERE, so it deletes every row of the table.</source><translation>该语句没有 WHERE，将删除表中的所有行。</translation></message>
<message><source>The table, every row in it and its indexes are deleted.</source><translation>将删除该表、其所有行及索引。</translation></message>
<message><source>To read</source><translation>读取量</translation></message>
</context><context><name>rl::sqltab::ResultGrid</name>
<message><source>&amp;Copy</source><translation>复制(&amp;C)</translation></message>
<message><source>Copy with column &amp;names</source><translation>复制（含列名）(&amp;N)</translation></message>
<message><source>Result</source><translation>结果</translation></message>
</context><context><name>rl::sqltab::Runner</name>
<message><source>Running SQL</source><translation>正在运行 SQL</translation></message>
</context>
</TS>
