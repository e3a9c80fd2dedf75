<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>--demo writes only into an embedded store, and %1 is not one.</source><translation type="unfinished"/></message>
<message><source>--demo writes tables, and %1 is read-only.</source><translation type="unfinished"/></message>
<message><source>Cannot write %1: %2.</source><translation type="unfinished"/></message>
<message><source>Give --%1 only once.</source><translation type="unfinished"/></message>
<message><source>There is no file %1.</source><translation type="unfinished"/></message>
<message><source>Unexpected argument %1.</source><translation type="unfinished"/></message>
</context><context><name>rl::ActivityPanel</name>
<message><source>Activity</source><translation type="unfinished"/></message>
<message><source>Activity log</source><translation type="unfinished"/></message>
<message><source>Copy</source><translation type="unfinished"/></message>
<message><source>Each change that you make appears here, as a command that HBase's shell can run.</source><translation type="unfinished"/></message>
<message><source>Hide the activity log</source><translation type="unfinished"/></message>
<message><source>Save as script…</source><translation type="unfinished"/></message>
<message><source>Save the activity log</source><translation type="unfinished"/></message>
<message><source>Saved to %1</source><translation type="unfinished"/></message>
<message><source>Saving the activity log</source><translation type="unfinished"/></message>
<message><source>Shell scripts (*.rb)</source><translation type="unfinished"/></message>
<message><source>The log holds more than 32 MB, too much for the clipboard. Save it as a script.</source><translation type="unfinished"/></message>
</context><context><name>rl::ClusterTab</name>
<message><source>Heatmap</source><translation type="unfinished"/></message>
<message><source>Its servers and regions appear here once it is open.</source><translation type="unfinished"/></message>
<message><source>Overview</source><translation type="unfinished"/></message>
<message><source>Regions</source><translation type="unfinished"/></message>
<message><source>Servers</source><translation type="unfinished"/></message>
</context><context><name>rl::Connections</name>
<message><source>The profile %1 has changed in the file. It stays as it was while it has work under way.</source><translation type="unfinished"/></message>
</context><context><name>rl::KeyLabs</name>
<message><source>No design is attached to %1. Open one in the key lab, and choose Attach.</source><translation type="unfinished"/></message>
<message><source>Reading the splits of %1</source><translation type="unfinished"/></message>
</context><context><name>rl::MainWindow</name>
<message><source>%1 could not be opened. %2</source><translation type="unfinished"/></message>
<message><source>%1 failed. %2</source><translation type="unfinished"/></message>
<message><source>%1 has no table named %2. Choose one at the left.</source><translation type="unfinished"/></message>
<message><source>%1 has stopped answering. %2 RegionLens keeps asking.</source><translation type="unfinished"/></message>
<message><source>%1 in %2</source><translation type="unfinished"/></message>
<message><source>%1 no longer has the table %2</source><translation type="unfinished"/></message>
<message><source>%1 tables</source><translation type="unfinished"/></message>
<message><source>1 table</source><translation type="unfinished"/></message>
<message><source>A workbench for Apache HBase, built with Qt %1.</source><translation type="unfinished"/></message>
<message><source>All files (*);;Designs (*.yaml *.yml)</source><translation type="unfinished"/></message>
<message><source>Close</source><translation type="unfinished"/></message>
<message><source>Close the tab?</source><translation type="unfinished"/></message>
<message><source>Cluster: %1</source><translation type="unfinished"/></message>
<message><source>Connection</source><translation type="unfinished"/></message>
<message><source>Console: %1</source><translation type="unfinished"/></message>
<message><source>Demo</source><translation type="unfinished"/></message>
<message><source>Discard and close</source><translation type="unfinished"/></message>
<message><source>File &gt; Edit connection has a test that finds the cause.</source><translation type="unfinished"/></message>
<message><source>HFile</source><translation type="unfinished"/></message>
<message><source>Key lab</source><translation type="unfinished"/></message>
<message><source>Open a key design or an HFile</source><translation type="unfinished"/></message>
<message><source>Open tab</source><translation type="unfinished"/></message>
<message><source>Quit</source><translation type="unfinished"/></message>
<message><source>Quit with work under way?</source><translation type="unfinished"/></message>
<message><source>Quitting discards staged and unsaved changes, and stops running jobs.&#10;</source><translation type="unfinished"/></message>
<message><source>RegionLens %1</source><translation type="unfinished"/></message>
<message><source>Remove</source><translation type="unfinished"/></message>
<message><source>Remove connection</source><translation type="unfinished"/></message>
<message><source>Save and close</source><translation type="unfinished"/></message>
<message><source>Settings: %1&#10;Data: %2</source><translation type="unfinished"/></message>
<message><source>That closes the connection %1, so first finish, stop or discard this: %2.</source><translation type="unfinished"/></message>
<message><source>The profile is taken out of profiles.yaml. Its data stays in %1.</source><translation type="unfinished"/></message>
<message><source>The tables of %1 could not be listed. %2</source><translation type="unfinished"/></message>
<message><source>Try again</source><translation type="unfinished"/></message>
<message><source>You would lose %1.</source><translation type="unfinished"/></message>
<message><source>•  %1 (%2)</source><translation type="unfinished"/></message>
</context><context><name>rl::Menus</name>
<message><source>%1 on %2</source><translation type="unfinished"/></message>
<message><source>&amp;About RegionLens</source><translation type="unfinished"/></message>
<message><source>&amp;Activity log</source><translation type="unfinished"/></message>
<message><source>&amp;Console</source><translation type="unfinished"/></message>
<message><source>&amp;Dark</source><translation type="unfinished"/></message>
<message><source>&amp;Data</source><translation type="unfinished"/></message>
<message><source>&amp;Disconnect</source><translation type="unfinished"/></message>
<message><source>&amp;Edit connection…</source><translation type="unfinished"/></message>
<message><source>&amp;Families</source><translation type="unfinished"/></message>
<message><source>&amp;File</source><translation type="unfinished"/></message>
<message><source>&amp;Filter the tables</source><translation type="unfinished"/></message>
<message><source>&amp;Heatmap</source><translation type="unfinished"/></message>
<message><source>&amp;Help</source><translation type="unfinished"/></message>
<message><source>&amp;Import…</source><translation type="unfinished"/></message>
<message><source>&amp;Light</source><translation type="unfinished"/></message>
<message><source>&amp;Next tab</source><translation type="unfinished"/></message>
<message><source>&amp;Open a key design or an HFile…</source><translation type="unfinished"/></message>
<message><source>&amp;Previous tab</source><translation type="unfinished"/></message>
<message><source>&amp;Query with SQL</source><translation type="unfinished"/></message>
<message><source>&amp;Quit</source><translation type="unfinished"/></message>
<message><source>&amp;Refresh</source><translation type="unfinished"/></message>
<message><source>&amp;Remove connection…</source><translation type="unfinished"/></message>
<message><source>&amp;Save the design</source><translation type="unfinished"/></message>
<message><source>&amp;Servers and their regions</source><translation type="unfinished"/></message>
<message><source>&amp;Table</source><translation type="unfinished"/></message>
<message><source>&amp;Theme</source><translation type="unfinished"/></message>
<message><source>&amp;View</source><translation type="unfinished"/></message>
<message><source>As the &amp;system</source><translation type="unfinished"/></message>
<message><source>C&amp;lose tab</source><translation type="unfinished"/></message>
<message><source>Cl&amp;uster overview</source><translation type="unfinished"/></message>
<message><source>Command pa&amp;lette</source><translation type="unfinished"/></message>
<message><source>Compare schemas…</source><translation type="unfinished"/></message>
<message><source>Copy to another table…</source><translation type="unfinished"/></message>
<message><source>E&amp;ngine</source><translation type="unfinished"/></message>
<message><source>E&amp;xport…</source><translation type="unfinished"/></message>
<message><source>Generate l&amp;oad…</source><translation type="unfinished"/></message>
<message><source>Load HFiles…</source><translation type="unfinished"/></message>
<message><source>New &amp;connection…</source><translation type="unfinished"/></message>
<message><source>New &amp;key design</source><translation type="unfinished"/></message>
<message><source>New &amp;table…</source><translation type="unfinished"/></message>
<message><source>Open the attached design</source><translation type="unfinished"/></message>
<message><source>Re&amp;gions</source><translation type="unfinished"/></message>
<message><source>Run a scri&amp;pt…</source><translation type="unfinished"/></message>
<message><source>Run the &amp;demo</source><translation type="unfinished"/></message>
<message><source>S&amp;QL</source><translation type="unfinished"/></message>
<message><source>Sa&amp;mple key designs</source><translation type="unfinished"/></message>
<message><source>Save the design &amp;as…</source><translation type="unfinished"/></message>
<message><source>T&amp;une families…</source><translation type="unfinished"/></message>
<message><source>Try in &amp;key lab</source><translation type="unfinished"/></message>
</context><context><name>rl::PagedTab</name>
<message><source>%1 is not open</source><translation type="unfinished"/></message>
<message><source>Opening %1…</source><translation type="unfinished"/></message>
<message><source>Pages</source><translation type="unfinished"/></message>
</context><context><name>rl::Palette</name>
<message><source>Find a table or an action</source><translation type="unfinished"/></message>
<message><source>Matches</source><translation type="unfinished"/></message>
<message><source>Nothing matches. Only open connections list their tables.</source><translation type="unfinished"/></message>
<message><source>The first %1 of %2. Type more to narrow them.</source><translation type="unfinished"/></message>
<message><source>Unavailable here</source><translation type="unfinished"/></message>
<message><source>↑ ↓ to choose · Enter to go · Esc to close</source><translation type="unfinished"/></message>
</context><context><name>rl::SqlView</name>
<message><source>SQL: %1</source><translation type="unfinished"/></message>
</context><context><name>rl::StatusLine</name>
<message><source>%1 more</source><translation type="unfinished"/></message>
<message><source>Activity log</source><translation type="unfinished"/></message>
<message><source>Stop</source><translation type="unfinished"/></message>
<message><source>Stop: %1</source><translation type="unfinished"/></message>
<message><source>stopping…</source><translation type="unfinished"/></message>
</context><context><name>rl::TabArea</name>
<message><source>%1 on %2</source><translation type="unfinished"/></message>
<message><source>Open tabs</source><translation type="unfinished"/></message>
</context><context><name>rl::TableTab</name>
<message><source>Data</source><translation type="unfinished"/></message>
<message><source>Engine</source><translation type="unfinished"/></message>
<message><source>Families</source><translation type="unfinished"/></message>
<message><source>Heatmap</source><translation type="unfinished"/></message>
<message><source>Regions</source><translation type="unfinished"/></message>
<message><source>The table %1 appears here once it is open.</source><translation type="unfinished"/></message>
</context><context><name>rl::WelcomePage</name>
<message><source>Choose its families and pre-split it. You see the regions and the shell command before it runs.</source><translation type="unfinished"/></message>
<message><source>Connect…</source><translation type="unfinished"/></message>
<message><source>Create a table</source><translation type="unfinished"/></message>
<message><source>Design a row key</source><translation type="unfinished"/></message>
<message><source>Import CSV, TSV, JSON Lines or a database’s table. You can drop a file on this window.</source><translation type="unfinished"/></message>
<message><source>Import a file…</source><translation type="unfinished"/></message>
<message><source>Load your data</source><translation type="unfinished"/></message>
<message><source>New design</source><translation type="unfinished"/></message>
<message><source>New table…</source><translation type="unfinished"/></message>
<message><source>Open a cluster</source><translation type="unfinished"/></message>
<message><source>Open a sample</source><translation type="unfinished"/></message>
<message><source>Run the demo</source><translation type="unfinished"/></message>
<message><source>See a hotspot</source><translation type="unfinished"/></message>
<message><source>See its heatmap, and what each query will cost, before the table exists.</source><translation type="unfinished"/></message>
<message><source>See what is in an HBase table, and where it is hot.</source><translation type="unfinished"/></message>
<message><source>Type its ZooKeeper hosts, or choose its hbase-site.xml. It starts read-only.</source><translation type="unfinished"/></message>
<message><source>Write phone calls live into two tables, one keyed by time and one salted, and watch only one of them burn.</source><translation type="unfinished"/></message>
<message><source>Your tables appear at the left. Ctrl+K finds any table or action, and Ctrl+T opens the HBase shell.</source><translation type="unfinished"/></message>
</context>
</TS>
