<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 cannot be '%2'. Choose one of %3.</source><translation type="unfinished"/></message>
<message><source>%1 holds a typographic or full-width character. Type quotes, commas, brackets and spaces in ASCII.</source><translation type="unfinished"/></message>
<message><source>%1 is an option of a family. Write it with the name: {NAME =&gt; 'f', %1 =&gt; ...}</source><translation type="unfinished"/></message>
<message><source>%1 is an option of the table, not of a family. Give it braces of its own: {NAME =&gt; ...}, {%1 =&gt; ...}</source><translation type="unfinished"/></message>
<message><source>%1 is kept, but only a cluster acts on it.</source><translation type="unfinished"/></message>
<message><source>%1 is not a command on a table. Use it without the reference.</source><translation type="unfinished"/></message>
<message><source>%1 is not a regular expression. For any characters, write .*</source><translation type="unfinished"/></message>
<message><source>%1 is not supported by an embedded store.</source><translation type="unfinished"/></message>
<message><source>%1 is not supported here, as only the window asks questions. Write: %2</source><translation type="unfinished"/></message>
<message><source>%1 is not supported: a script reaches no file, library, process or socket.</source><translation type="unfinished"/></message>
<message><source>%1 must be a hash such as {'key' =&gt; 'value'}, not %2.</source><translation type="unfinished"/></message>
<message><source>%1 must be a whole number from %2 up, not %3.</source><translation type="unfinished"/></message>
<message><source>%1 must be a whole number without quotes, not %2.</source><translation type="unfinished"/></message>
<message><source>%1 must be text, not %2.</source><translation type="unfinished"/></message>
<message><source>A BigDecimal takes 5 to %1 bytes, but this value has %2.</source><translation type="unfinished"/></message>
<message><source>A boolean is one byte, but this value has %1.</source><translation type="unfinished"/></message>
<message><source>Adds bytes to the end of a value.</source><translation type="unfinished"/></message>
<message><source>Adds to a counter, by default 1.</source><translation type="unfinished"/></message>
<message><source>Adds, changes or deletes families, or sets the table's options.</source><translation type="unfinished"/></message>
<message><source>As alter, without the report.</source><translation type="unfinished"/></message>
<message><source>COLUMN must be text. For a whole row up to a timestamp, write nil before it.</source><translation type="unfinished"/></message>
<message><source>Cannot start the shell's Ruby interpreter: %1.</source><translation type="unfinished"/></message>
<message><source>Closes a table. Its data stays.</source><translation type="unfinished"/></message>
<message><source>Counts rows, and returns the count.</source><translation type="unfinished"/></message>
<message><source>Counts the regions that are open with the table's settings.</source><translation type="unfinished"/></message>
<message><source>Creates a namespace.</source><translation type="unfinished"/></message>
<message><source>Creates a table from a snapshot.</source><translation type="unfinished"/></message>
<message><source>Creates a table, and returns a reference to it.</source><translation type="unfinished"/></message>
<message><source>Creates an empty table with another's settings and splits.</source><translation type="unfinished"/></message>
<message><source>Deletes a disabled table with its data.</source><translation type="unfinished"/></message>
<message><source>Deletes a namespace that has no tables.</source><translation type="unfinished"/></message>
<message><source>Deletes a row, family or column. With a timestamp, only the versions up to it.</source><translation type="unfinished"/></message>
<message><source>Deletes a snapshot.</source><translation type="unfinished"/></message>
<message><source>Deletes one version: the newest, or the one with that timestamp.</source><translation type="unfinished"/></message>
<message><source>Deletes the disabled tables that match. It works in the window only, which asks first.</source><translation type="unfinished"/></message>
<message><source>Deletes the snapshots of the tables that match. It works in the window only, which asks first.</source><translation type="unfinished"/></message>
<message><source>Deletes the snapshots that match. It works in the window only, which asks first.</source><translation type="unfinished"/></message>
<message><source>Disables the tables that match. It works in the window only, which asks first.</source><translation type="unfinished"/></message>
<message><source>Empties a table, keeping its splits.</source><translation type="unfinished"/></message>
<message><source>Empties a table, leaving one region.</source><translation type="unfinished"/></message>
<message><source>Enables the tables that match. It works in the window only.</source><translation type="unfinished"/></message>
<message><source>Evens out the servers' regions, and returns whether the balancer ran.</source><translation type="unfinished"/></message>
<message><source>Explains table references.</source><translation type="unfinished"/></message>
<message><source>Give %1 or %2, not both.</source><translation type="unfinished"/></message>
<message><source>Give a row, or {ROWPREFIXFILTER =&gt; 'prefix'}.</source><translation type="unfinished"/></message>
<message><source>Give the splits in one way only.</source><translation type="unfinished"/></message>
<message><source>Give two neighbouring regions. Merging more, or by force, is not supported.</source><translation type="unfinished"/></message>
<message><source>HBase's command %1 is not supported. `help` lists those that are.</source><translation type="unfinished"/></message>
<message><source>Java classes such as Bytes are not supported. A string is its bytes already, and [42].pack('q&gt;') gives those of a long.</source><translation type="unfinished"/></message>
<message><source>Java imports and classes are not supported: %1.</source><translation type="unfinished"/></message>
<message><source>LOCALITY_THRESHOLD must be from 0 to 1, not '%1'.</source><translation type="unfinished"/></message>
<message><source>Lists a namespace's tables, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists a table's regions with their size and requests.</source><translation type="unfinished"/></message>
<message><source>Lists and returns the keys at which regions start.</source><translation type="unfinished"/></message>
<message><source>Lists the commands, or explains one.</source><translation type="unfinished"/></message>
<message><source>Lists the disabled tables, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the enabled tables, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the filters that FILTER takes.</source><translation type="unfinished"/></message>
<message><source>Lists the namespaces, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the region servers, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the regions that are in transition.</source><translation type="unfinished"/></message>
<message><source>Lists the servers that have died, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the snapshots of the tables that match, and returns their names. The second pattern is for the snapshots.</source><translation type="unfinished"/></message>
<message><source>Lists the snapshots, and returns their names.</source><translation type="unfinished"/></message>
<message><source>Lists the tables, and returns their names. The pattern is a regular expression.</source><translation type="unfinished"/></message>
<message><source>METHOD =&gt; '%1' needs a NAME.</source><translation type="unfinished"/></message>
<message><source>Merges some store files.</source><translation type="unfinished"/></message>
<message><source>Merges two neighbouring regions.</source><translation type="unfinished"/></message>
<message><source>Moves a region to that server, or to one that the master chooses.</source><translation type="unfinished"/></message>
<message><source>NUMREGIONS and SPLITALGO go together, as in {NUMREGIONS =&gt; 16, SPLITALGO =&gt; 'HexStringSplit'}.</source><translation type="unfinished"/></message>
<message><source>No region holds the row %1 just now.</source><translation type="unfinished"/></message>
<message><source>Opens a table for reads and writes.</source><translation type="unfinished"/></message>
<message><source>Options are written as {KEYWORD =&gt; value}, not as %1.</source><translation type="unfinished"/></message>
<message><source>PATTERN cannot be nil.</source><translation type="unfinished"/></message>
<message><source>Puts a disabled table back as it was. Later writes are lost.</source><translation type="unfinished"/></message>
<message><source>Reads a counter.</source><translation type="unfinished"/></message>
<message><source>Reads a range of rows.</source><translation type="unfinished"/></message>
<message><source>Reads one row. It takes columns, or else a hash of options.</source><translation type="unfinished"/></message>
<message><source>Regexp literals are not supported. Use start_with?, end_with? or include?; `list` takes its pattern as a string.</source><translation type="unfinished"/></message>
<message><source>Returns a reference, whose methods are the commands on a table.</source><translation type="unfinished"/></message>
<message><source>Rewrites each store as one file, without deleted and expired cells.</source><translation type="unfinished"/></message>
<message><source>SECONDS must be a number from 0 up, not '%1'.</source><translation type="unfinished"/></message>
<message><source>SPLITS must be a list of keys, as in ['10', '20'].</source><translation type="unfinished"/></message>
<message><source>Says and returns whether the table exists.</source><translation type="unfinished"/></message>
<message><source>Says and returns whether the table is disabled.</source><translation type="unfinished"/></message>
<message><source>Says and returns whether the table is enabled.</source><translation type="unfinished"/></message>
<message><source>Sets or removes a namespace's properties.</source><translation type="unfinished"/></message>
<message><source>Short for describe.</source><translation type="unfinished"/></message>
<message><source>Shows a namespace's properties.</source><translation type="unfinished"/></message>
<message><source>Shows a table's settings and families.</source><translation type="unfinished"/></message>
<message><source>Shows and returns NONE, MINOR, MAJOR or MAJOR_AND_MINOR.</source><translation type="unfinished"/></message>
<message><source>Shows and returns whether the balancer is on.</source><translation type="unfinished"/></message>
<message><source>Shows the region that holds a row.</source><translation type="unfinished"/></message>
<message><source>Shows the servers: a summary, each server, or each region too.</source><translation type="unfinished"/></message>
<message><source>Shows the version of the cluster or the embedded engine.</source><translation type="unfinished"/></message>
<message><source>Shows whom the servers take you for.</source><translation type="unfinished"/></message>
<message><source>Splits regions in their middle, or one region at a key.</source><translation type="unfinished"/></message>
<message><source>TIMERANGE must be two timestamps, as in [1000, 2000].</source><translation type="unfinished"/></message>
<message><source>Table %1 has no family %2.</source><translation type="unfinished"/></message>
<message><source>Table %1 has no setting %2.</source><translation type="unfinished"/></message>
<message><source>Table %1 is enabled. Disable it first.</source><translation type="unfinished"/></message>
<message><source>Table %1 must be enabled.</source><translation type="unfinished"/></message>
<message><source>Takes a snapshot of a table.</source><translation type="unfinished"/></message>
<message><source>The Ruby interpreter ended unexpectedly. If the statement is very long, cut it into several.</source><translation type="unfinished"/></message>
<message><source>The compaction type %1 is not supported.</source><translation type="unfinished"/></message>
<message><source>The converter needs %1 bytes, but '%2' has %3.</source><translation type="unfinished"/></message>
<message><source>The option %1 is not supported here.</source><translation type="unfinished"/></message>
<message><source>The option %1 is not supported here. These are: %2.</source><translation type="unfinished"/></message>
<message><source>The pattern takes too long to match %1. Use a simpler one.</source><translation type="unfinished"/></message>
<message><source>The splits file holds no keys, so the table has one region.</source><translation type="unfinished"/></message>
<message><source>There is no command or variable %1. Did you mean %2?</source><translation type="unfinished"/></message>
<message><source>There is no command or variable %1. Text needs quotes, and `help` lists the commands.</source><translation type="unfinished"/></message>
<message><source>There is no converter %1. Did you mean %2?</source><translation type="unfinished"/></message>
<message><source>There is no namespace %1.</source><translation type="unfinished"/></message>
<message><source>There is no open region %1. list_regions shows a table's regions.</source><translation type="unfinished"/></message>
<message><source>There is no option %1. Choose from %2.</source><translation type="unfinished"/></message>
<message><source>There is no option %1. Did you mean %2?</source><translation type="unfinished"/></message>
<message><source>There is no option or constant %1. Did you mean %2?</source><translation type="unfinished"/></message>
<message><source>There is no option or constant %1. Text needs quotes: '%1'.</source><translation type="unfinished"/></message>
<message><source>There is no snapshot %1.</source><translation type="unfinished"/></message>
<message><source>There is no table %1.</source><translation type="unfinished"/></message>
<message><source>Turns the balancer on or off, and returns its state before.</source><translation type="unfinished"/></message>
<message><source>Waits.</source><translation type="unfinished"/></message>
<message><source>Write {METHOD =&gt; 'set', 'key' =&gt; 'value'} or {METHOD =&gt; 'unset', NAME =&gt; 'key'}.</source><translation type="unfinished"/></message>
<message><source>Writes MemStores to store files.</source><translation type="unfinished"/></message>
<message><source>Writes one cell. A number is written as its digits.</source><translation type="unfinished"/></message>
<message><source>Wrong number of arguments (%1). Write: %2</source><translation type="unfinished"/></message>
</context>
</TS>
