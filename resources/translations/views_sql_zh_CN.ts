<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>The result has more rows than are shown.</source><translation type="unfinished"/></message>
</context><context><name>Words</name>
<message><source>%1 rows</source><translation type="unfinished"/></message>
</context><context><name>rl::SqlView</name>
<message><source>%1 (%2)</source><translation type="unfinished"/></message>
<message><source>%1 done</source><translation type="unfinished"/></message>
<message><source>%1 statements</source><translation type="unfinished"/></message>
<message><source>Earlier statements</source><translation type="unfinished"/></message>
<message><source>Editor and result</source><translation type="unfinished"/></message>
<message><source>Explain</source><translation type="unfinished"/></message>
<message><source>Export…</source><translation type="unfinished"/></message>
<message><source>Line %1, column %2: %3</source><translation type="unfinished"/></message>
<message><source>Messages</source><translation type="unfinished"/></message>
<message><source>Outcome</source><translation type="unfinished"/></message>
<message><source>Progress</source><translation type="unfinished"/></message>
<message><source>Query any table with SQL</source><translation type="unfinished"/></message>
<message><source>Result</source><translation type="unfinished"/></message>
<message><source>Run</source><translation type="unfinished"/></message>
<message><source>Run all</source><translation type="unfinished"/></message>
<message><source>Run every statement in turn</source><translation type="unfinished"/></message>
<message><source>Run the selection, or the statement at the cursor</source><translation type="unfinished"/></message>
<message><source>Running…</source><translation type="unfinished"/></message>
<message><source>Show how it would be read, without running it</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>The example makes a table, fills it and queries it. Choose Run all.</source><translation type="unfinished"/></message>
<message><source>The query was stopped after %1 rows, to spare memory. Export runs it to its end.</source><translation type="unfinished"/></message>
<message><source>There is no statement to run</source><translation type="unfinished"/></message>
<message><source>What is shown</source><translation type="unfinished"/></message>
<message><source>Write a statement above and press Ctrl+Enter. Ctrl+Space completes tables, columns and functions.</source><translation type="unfinished"/></message>
<message><source>Write an example</source><translation type="unfinished"/></message>
<message><source>a script that is too long to keep</source><translation type="unfinished"/></message>
<message><source>not open</source><translation type="unfinished"/></message>
<message><source>opening…</source><translation type="unfinished"/></message>
<message><source>rows read: %1</source><translation type="unfinished"/></message>
<message><source>rows written: %1</source><translation type="unfinished"/></message>
<message><source>the rest of what is running</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::Editor</name>
<message><source>SELECT * FROM …</source><translation type="unfinished"/></message>
<message><source>SQL statements</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::Export</name>
<message><source>CSV (*.csv)</source><translation type="unfinished"/></message>
<message><source>CSV for spreadsheets (*.csv)</source><translation type="unfinished"/></message>
<message><source>Export the result</source><translation type="unfinished"/></message>
<message><source>Exported to %1. Rows: %2.</source><translation type="unfinished"/></message>
<message><source>Exporting to %1</source><translation type="unfinished"/></message>
<message><source>Tab-separated (*.tsv)</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::HistoryDialog</name>
<message><source>Earlier statements</source><translation type="unfinished"/></message>
<message><source>No statement found. Each one that you run is kept here.</source><translation type="unfinished"/></message>
<message><source>Put it in the editor</source><translation type="unfinished"/></message>
<message><source>Search</source><translation type="unfinished"/></message>
<message><source>Statements</source><translation type="unfinished"/></message>
<message><source>The chosen statement</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::MessageList</name>
<message><source>Failed</source><translation type="unfinished"/></message>
<message><source>Messages</source><translation type="unfinished"/></message>
<message><source>Outcome</source><translation type="unfinished"/></message>
<message><source>Statement</source><translation type="unfinished"/></message>
<message><source>Stopped</source><translation type="unfinished"/></message>
<message><source>The first %1 rows</source><translation type="unfinished"/></message>
<message><source>Time</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::PlanPanel</name>
<message><source>An index would avoid this scan</source><translation type="unfinished"/></message>
<message><source>On a cluster, run it through Phoenix, which maintains the indexes.</source><translation type="unfinished"/></message>
<message><source>Plan</source><translation type="unfinished"/></message>
<message><source>Put it in the editor</source><translation type="unfinished"/></message>
<message><source>Regions touched</source><translation type="unfinished"/></message>
<message><source>Rows read</source><translation type="unfinished"/></message>
<message><source>Rows returned</source><translation type="unfinished"/></message>
<message><source>Rows written</source><translation type="unfinished"/></message>
<message><source>Run or explain a query to see how it reads each table: by key, by range, through an index or in full, and in how many regions.</source><translation type="unfinished"/></message>
<message><source>Steps of the plan</source><translation type="unfinished"/></message>
<message><source>Suggested index</source><translation type="unfinished"/></message>
<message><source>The servers also read the rows that their filter dropped, and do not count them.</source><translation type="unfinished"/></message>
<message><source>and %1 more</source><translation type="unfinished"/></message>
<message><source>rows read: %1</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::Questions</name>
<message><source>Delete</source><translation type="unfinished"/></message>
<message><source>Delete every row</source><translation type="unfinished"/></message>
<message><source>Drop</source><translation type="unfinished"/></message>
<message><source>Drop index</source><translation type="unfinished"/></message>
<message><source>Drop table</source><translation type="unfinished"/></message>
<message><source>Nothing in the statement narrows the row key, so the servers read every row. That can slow the applications that use them. A condition on the start of the key, an index or a LIMIT would avoid it.</source><translation type="unfinished"/></message>
<message><source>Queries can no longer use the index. The table's rows stay.</source><translation type="unfinished"/></message>
<message><source>Scan</source><translation type="unfinished"/></message>
<message><source>Scan the whole table?</source><translation type="unfinished"/></message>
<message><source>The statement has no WHERE, so it deletes every row of the table.</source><translation type="unfinished"/></message>
<message><source>The table, every row in it and its indexes are deleted.</source><translation type="unfinished"/></message>
<message><source>To read</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::ResultGrid</name>
<message><source>&amp;Copy</source><translation type="unfinished"/></message>
<message><source>Copy with column &amp;names</source><translation type="unfinished"/></message>
<message><source>Result</source><translation type="unfinished"/></message>
</context><context><name>rl::sqltab::Runner</name>
<message><source>Running SQL</source><translation type="unfinished"/></message>
</context>
</TS>
