<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is a damaged gzip file (%2), so what was read from it may be wrong too. Get another copy.</source><translation type="unfinished"/></message>
<message><source>%1 is a gzip file that is cut short. Get a complete copy.</source><translation type="unfinished"/></message>
<message><source>%1 is a workbook or a zip archive, not text. Save it as CSV, or unpack it.</source><translation type="unfinished"/></message>
<message><source>%1 is an SQLite database, not text. Import it as a database (--source-table).</source><translation type="unfinished"/></message>
<message><source>%1, line %2: The line is longer than the limit of %3 MB.</source><translation type="unfinished"/></message>
<message><source>%1, line %2: The quote that opens field %3 is not properly closed by line %4. Close it, or read quotes as text (--no-quotes).</source><translation type="unfinished"/></message>
<message><source>%1, line %2: This is not %3 text. Choose the file's encoding (--encoding), such as %4 or UTF-16.</source><translation type="unfinished"/></message>
<message><source>'%1' cannot be a separator (--separator). Give one ASCII character other than a quote, or \t for a tab.</source><translation type="unfinished"/></message>
<message><source>Cannot read %1: %2.</source><translation type="unfinished"/></message>
<message><source>In %1, both '%2' and '%3' could be the separator. Choose one (--separator).</source><translation type="unfinished"/></message>
<message><source>It has %1 fields; the limit is %2.</source><translation type="unfinished"/></message>
<message><source>It is nested more than %1 deep.</source><translation type="unfinished"/></message>
<message><source>It is not JSON at character %1: %2</source><translation type="unfinished"/></message>
<message><source>It is not a JSON object.</source><translation type="unfinished"/></message>
<message><source>It is not valid JSON at byte %1: %2</source><translation type="unfinished"/></message>
<message><source>Its "%1" is missing, or is not as an export writes it.</source><translation type="unfinished"/></message>
<message><source>Its "%1" must be a whole number from 0 up, not '%2'.</source><translation type="unfinished"/></message>
<message><source>Its "cells" are empty, and a row needs at least one.</source><translation type="unfinished"/></message>
<message><source>The column '%1' is not of the form family:qualifier.</source><translation type="unfinished"/></message>
<message><source>The file was exported by a later release of RegionLens.</source><translation type="unfinished"/></message>
<message><source>The quote that opens field %1 is not closed at the field's end. Double the quotes within it, or read quotes as text (--no-quotes).</source><translation type="unfinished"/></message>
<message><source>There is no encoding named '%1' (--encoding). Try UTF-8, GB18030, Big5, UTF-16 or Windows-1252.</source><translation type="unfinished"/></message>
<message><source>With it, the file has more than %1 different keys.</source><translation type="unfinished"/></message>
</context>
</TS>
