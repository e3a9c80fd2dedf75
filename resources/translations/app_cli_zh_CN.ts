<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 %2 on %3, target %4 on %5</source><translation type="unfinished"/></message>
<message><source>%1 is an embedded store, which the window, shell or import that holds it records. To record a cluster, give --profile, --zookeeper or --registry.</source><translation type="unfinished"/></message>
<message><source>%1 needs --output.</source><translation type="unfinished"/></message>
<message><source>%1 rows, %2 cells, checksum %3</source><translation type="unfinished"/></message>
<message><source>%1 rows, %2 of %3 regions done</source><translation type="unfinished"/></message>
<message><source>%1 takes a whole number from %2 to %3, not '%4'.</source><translation type="unfinished"/></message>
<message><source>%1 takes a whole number, not '%2'.</source><translation type="unfinished"/></message>
<message><source>%1 takes one of %2, not '%3'.</source><translation type="unfinished"/></message>
<message><source>%1, %2: %3 in the source, %4 in the target</source><translation type="unfinished"/></message>
<message><source>%1.</source><translation type="unfinished"/></message>
<message><source>%1: only in the %2</source><translation type="unfinished"/></message>
<message><source>--field goes neither with --key nor with a filter that counts rows.</source><translation type="unfinished"/></message>
<message><source>--field needs a key design, and none is attached to %1.</source><translation type="unfinished"/></message>
<message><source>--field takes NAME=VALUE, with a field of the table's design, not '%1'.</source><translation type="unfinished"/></message>
<message><source>--format takes csv, tsv, jsonl, shell or hfile, not '%1'.</source><translation type="unfinished"/></message>
<message><source>--no-create is for --format shell.</source><translation type="unfinished"/></message>
<message><source>--old-design and --keep-key go with --design.</source><translation type="unfinished"/></message>
<message><source>--output needs a path, or - for standard output.</source><translation type="unfinished"/></message>
<message><source>--png needs regionlens-painter.so beside this program, and Qt Gui. %1.</source><translation type="unfinished"/></message>
<message><source>--regions takes a number from 1 to %1.</source><translation type="unfinished"/></message>
<message><source>--sample takes a share such as 1% or 0.5%, not '%1'. For a number of rows, use --rows-per-region.</source><translation type="unfinished"/></message>
<message><source>--seconds takes a whole number from 1 to %1, not '%2'.</source><translation type="unfinished"/></message>
<message><source>--servers takes a number from 1 up, not '%1'.</source><translation type="unfinished"/></message>
<message><source>--spreadsheet and --types are for CSV and TSV.</source><translation type="unfinished"/></message>
<message><source>--staging is for a cluster. An embedded store needs none.</source><translation type="unfinished"/></message>
<message><source>--staging-on-servers needs --staging.</source><translation type="unfinished"/></message>
<message><source>--types takes auto or family:qualifier=TYPE, not '%1'. The types are %2.</source><translation type="unfinished"/></message>
<message><source>A bulk load on a cluster needs --staging: a folder that its servers can read, or webhdfs://NAMENODE:PORT/PATH.</source><translation type="unfinished"/></message>
<message><source>A database has no format, separator, encoding, header or lines. Leave out the options for those.</source><translation type="unfinished"/></message>
<message><source>A file with no header needs a list of columns (--columns).</source><translation type="unfinished"/></message>
<message><source>CSV and TSV hold the newest version alone. For more, use --format jsonl.</source><translation type="unfinished"/></message>
<message><source>Cannot make a temporary folder: %1</source><translation type="unfinished"/></message>
<message><source>Cannot read %1: %2.</source><translation type="unfinished"/></message>
<message><source>Cannot write to standard output.</source><translation type="unfinished"/></message>
<message><source>FILE is required: the file to import, or - for standard input.</source><translation type="unfinished"/></message>
<message><source>For a database, give either --source-table or --query.</source><translation type="unfinished"/></message>
<message><source>Give either --design or --attached-design, not both.</source><translation type="unfinished"/></message>
<message><source>Give either --header or --no-header, not both.</source><translation type="unfinished"/></message>
<message><source>Give either --key or --columns, where HBASE_ROW_KEY marks the key.</source><translation type="unfinished"/></message>
<message><source>Give either --key or a design, which builds the key from its fields.</source><translation type="unfinished"/></message>
<message><source>Give either --rate or --bulk, which sends no records to the servers.</source><translation type="unfinished"/></message>
<message><source>Give either --staging or --bulk-output, which loads nothing.</source><translation type="unfinished"/></message>
<message><source>Give either --timestamp or --columns, where HBASE_TS_KEY marks it.</source><translation type="unfinished"/></message>
<message><source>Leave out --no-verify: only the verification finds new keys that both runs have given.</source><translation type="unfinished"/></message>
<message><source>Loading %1 MB into %2 on %3&#10;</source><translation type="unfinished"/></message>
<message><source>Name the target: a second table, or a connection with --to-profile, --to-data, --to-zookeeper or --to-registry.</source><translation type="unfinished"/></message>
<message><source>No region of table %1 reports its load. Is the table disabled?</source><translation type="unfinished"/></message>
<message><source>Table %1 has no attached design. Name a file with --design.</source><translation type="unfinished"/></message>
<message><source>The export ended early, and wrote no %1. The %2 rows read so far are kept in %3.&#10;To go on, run it again with --resume&#10;</source><translation type="unfinished"/></message>
<message><source>The format “%1” is none of table, csv and json.</source><translation type="unfinished"/></message>
<message><source>The name of a folder cannot be empty.</source><translation type="unfinished"/></message>
<message><source>The program that holds %1 has recorded no load of table %2. Is the name right, and the table enabled?</source><translation type="unfinished"/></message>
<message><source>The range is empty: --stop must come after --start.</source><translation type="unfinished"/></message>
<message><source>The schemas are the same.</source><translation type="unfinished"/></message>
<message><source>The store %1 is damaged. %2</source><translation type="unfinished"/></message>
<message><source>Unexpected argument %1.</source><translation type="unfinished"/></message>
<message><source>Unexpected argument %1. Did you mean %2?</source><translation type="unfinished"/></message>
<message><source>check verifies an embedded store, and %1 is none. Use --data DIR.</source><translation type="unfinished"/></message>
</context>
</TS>
