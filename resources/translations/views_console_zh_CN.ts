<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>Cannot read %1: %2.</source><translation type="unfinished"/></message>
</context><context><name>rl::ConsoleView</name>
<message><source>%1, line %2: %3</source><translation type="unfinished"/></message>
<message><source>Clear the output</source><translation type="unfinished"/></message>
<message><source>Earlier statements</source><translation type="unfinished"/></message>
<message><source>Ended with status %1.</source><translation type="unfinished"/></message>
<message><source>Failed after %1</source><translation type="unfinished"/></message>
<message><source>Finished in %1</source><translation type="unfinished"/></message>
<message><source>Help beside the console</source><translation type="unfinished"/></message>
<message><source>Ruby starts afresh, without your variables and methods.</source><translation type="unfinished"/></message>
<message><source>Run</source><translation type="unfinished"/></message>
<message><source>Run a script on %1</source><translation type="unfinished"/></message>
<message><source>Run a script…</source><translation type="unfinished"/></message>
<message><source>Running %1</source><translation type="unfinished"/></message>
<message><source>Running…</source><translation type="unfinished"/></message>
<message><source>Shell scripts (*.rb *.txt *.hbase);;All files (*)</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>Stopped after %1</source><translation type="unfinished"/></message>
<message><source>The statement is unfinished: go on, or press Esc to drop it</source><translation type="unfinished"/></message>
<message><source>not open</source><translation type="unfinished"/></message>
<message><source>only the last %1 lines are kept</source><translation type="unfinished"/></message>
<message><source>opening…</source><translation type="unfinished"/></message>
<message><source>the rest of what is running</source><translation type="unfinished"/></message>
</context><context><name>rl::console::HelpPane</name>
<message><source>Add a line</source><translation type="unfinished"/></message>
<message><source>All commands</source><translation type="unfinished"/></message>
<message><source>Cells</source><translation type="unfinished"/></message>
<message><source>Commands</source><translation type="unfinished"/></message>
<message><source>Complete a word</source><translation type="unfinished"/></message>
<message><source>Earlier statements</source><translation type="unfinished"/></message>
<message><source>Examples</source><translation type="unfinished"/></message>
<message><source>General</source><translation type="unfinished"/></message>
<message><source>Help</source><translation type="unfinished"/></message>
<message><source>Namespaces</source><translation type="unfinished"/></message>
<message><source>Options</source><translation type="unfinished"/></message>
<message><source>Regions</source><translation type="unfinished"/></message>
<message><source>Snapshots</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>Tables</source><translation type="unfinished"/></message>
</context><context><name>rl::console::Output</name>
<message><source>Console output</source><translation type="unfinished"/></message>
<message><source>Type HBase shell commands below, such as list or help.</source><translation type="unfinished"/></message>
<message><source>… %1 lines in all</source><translation type="unfinished"/></message>
</context><context><name>rl::console::Prompt</name>
<message><source>Shell command</source><translation type="unfinished"/></message>
</context><context><name>rl::console::Questions</name>
<message><source>Alter</source><translation type="unfinished"/></message>
<message><source>Alter table</source><translation type="unfinished"/></message>
<message><source>Compact</source><translation type="unfinished"/></message>
<message><source>Delete</source><translation type="unfinished"/></message>
<message><source>Delete by prefix</source><translation type="unfinished"/></message>
<message><source>Delete snapshot</source><translation type="unfinished"/></message>
<message><source>Disable</source><translation type="unfinished"/></message>
<message><source>Disable table</source><translation type="unfinished"/></message>
<message><source>Drop</source><translation type="unfinished"/></message>
<message><source>Drop namespace</source><translation type="unfinished"/></message>
<message><source>Drop table</source><translation type="unfinished"/></message>
<message><source>Every read and write fails until the table is enabled again. Its data stays.</source><translation type="unfinished"/></message>
<message><source>Every row is deleted, and the splits too: one region is left. truncate_preserve would keep them.</source><translation type="unfinished"/></message>
<message><source>Every row is deleted. The families and the splits stay.</source><translation type="unfinished"/></message>
<message><source>Everything written to the table since the snapshot %1 is lost.</source><translation type="unfinished"/></message>
<message><source>Major compaction</source><translation type="unfinished"/></message>
<message><source>Restore</source><translation type="unfinished"/></message>
<message><source>Restore snapshot</source><translation type="unfinished"/></message>
<message><source>Store files are rewritten, which keeps the disks busy. Deleted, expired and surplus versions are removed for good.</source><translation type="unfinished"/></message>
<message><source>The namespace and its settings are deleted. It must hold no tables.</source><translation type="unfinished"/></message>
<message><source>The prefix is empty, so this deletes from every row of the table.</source><translation type="unfinished"/></message>
<message><source>The table and every row in it are deleted.</source><translation type="unfinished"/></message>
<message><source>The table can no longer be put back to it.</source><translation type="unfinished"/></message>
<message><source>This deletes from every row whose key starts with %1.</source><translation type="unfinished"/></message>
<message><source>Truncate</source><translation type="unfinished"/></message>
<message><source>Truncate table</source><translation type="unfinished"/></message>
</context><context><name>rl::console::Runner</name>
<message><source> … and %1 more</source><translation type="unfinished"/></message>
<message><source>Console: %1</source><translation type="unfinished"/></message>
<message><source>Run the &amp;rest without questions or snapshots</source><translation type="unfinished"/></message>
<message><source>Run the rest without questions or snapshots</source><translation type="unfinished"/></message>
<message><source>Running %1</source><translation type="unfinished"/></message>
</context>
</TS>
