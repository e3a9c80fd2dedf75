<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>%1 is a damaged gzip file (%2), so what was read from it may be wrong too. Get another copy.</source><translation>%1 是已损坏的 gzip 文件（%2），已读出的内容也可能有误。请重新获取该文件。</translation></message>
<message><source>%1 is a gzip file that is cut short. Get a complete copy.</source><translation>%1 是不完整的 gzip 文件。请获取完整的文件。</translation></message>
<message><source>%1 is a workbook or a zip archive, not text. Save it as CSV, or unpack it.</source><translation>%1 是工作簿或 zip 压缩包，不是文本。请另存为 CSV，或先解压。</translation></message>
<message><source>%1 is an SQLite database, not text. Import it as a database (--source-table).</source><translation>%1 是 SQLite 数据库，不是文本。请按数据库导入（--source-table）。</translation></message>
<message><source>%1, line %2: The line is longer than the limit of %3 MB.</source><translation>%1 第 %2 行：该行长度超过 %3 MB 的上限。</translation></message>
<message><source>%1, line %2: The quote that opens field %3 is not properly closed by line %4. Close it, or read quotes as text (--no-quotes).</source><translation>%1 第 %2 行：第 %3 个字段开头的引号直到第 %4 行仍未正确闭合。请闭合引号，或将引号按普通文本读取（--no-quotes）。</translation></message>
<message><source>%1, line %2: This is not %3 text. Choose the file's encoding (--encoding), such as %4 or UTF-16.</source><translation>%1 第 %2 行：这不是 %3 文本。请指定文件的编码（--encoding），如 %4 或 UTF-16。</translation></message>
<message><source>'%1' cannot be a separator (--separator). Give one ASCII character other than a quote, or \t for a tab.</source><translation>“%1”不能作为分隔符（--separator）。请指定一个引号以外的 ASCII 字符，制表符写作 \t。</translation></message>
<message><source>A colon is expected after the name.</source><translation>名称后应有冒号。</translation></message>
<message><source>A comma or '%1' is expected.</source><translation>此处应为逗号或“%1”。</translation></message>
<message><source>A name in double quotes is expected.</source><translation>此处应为用双引号括起的名称。</translation></message>
<message><source>A number is too large.</source><translation>数字过大。</translation></message>
<message><source>A number lacks digits after its point or its E.</source><translation>数字的小数点或 E 之后缺少数位。</translation></message>
<message><source>A string holds a wrong escape or a character that is not allowed.</source><translation>字符串含有错误的转义或不允许的字符。</translation></message>
<message><source>A string lacks its closing quote.</source><translation>字符串缺少结束引号。</translation></message>
<message><source>A value is expected.</source><translation>此处应为一个值。</translation></message>
<message><source>Cannot read %1: %2.</source><translation>无法读取 %1：%2。</translation></message>
<message><source>Cannot write %1: %2</source><translation>无法写入 %1：%2</translation></message>
<message><source>In %1, both '%2' and '%3' could be the separator. Choose one (--separator).</source><translation>在 %1 中，“%2”和“%3”都可能是分隔符。请指定一个（--separator）。</translation></message>
<message><source>It has %1 fields; the limit is %2.</source><translation>该行有 %1 个字段，上限为 %2。</translation></message>
<message><source>It is nested more than %1 deep.</source><translation>嵌套超过 %1 层。</translation></message>
<message><source>It is not JSON at character %1: %2</source><translation>第 %1 个字符处不是 JSON：%2</translation></message>
<message><source>It is not a JSON object.</source><translation>该行不是 JSON 对象。</translation></message>
<message><source>It is not valid JSON at byte %1: %2</source><translation>第 %1 个字节处不是有效的 JSON：%2</translation></message>
<message><source>Its "%1" is missing, or is not as an export writes it.</source><translation>其“%1”缺失，或不符合导出时的格式。</translation></message>
<message><source>Its "%1" must be a whole number from 0 up, not '%2'.</source><translation>其“%1”应为不小于 0 的整数，实为“%2”。</translation></message>
<message><source>Its "cells" are empty, and a row needs at least one.</source><translation>其“cells”为空，而一行至少需要一个单元格。</translation></message>
<message><source>Lines of nothing but spaces were skipped: %1, the first being line %2.</source><translation>已跳过 %1 个只含空格的行，首个位于第 %2 行。</translation></message>
<message><source>Something follows the end of the value.</source><translation>值结束后还有多余的内容。</translation></message>
<message><source>The column '%1' is not of the form family:qualifier.</source><translation>列“%1”不是“列族:列限定符”的形式。</translation></message>
<message><source>The file was exported by a later release of RegionLens.</source><translation>该文件由更高版本的 RegionLens 导出。</translation></message>
<message><source>The name %1 is not in UTF-8, so another file would be written.</source><translation>名称 %1 不是 UTF-8 编码，继续的话会写到另一个文件。</translation></message>
<message><source>The quote that opens field %1 is not closed at the field's end. Double the quotes within it, or read quotes as text (--no-quotes).</source><translation>第 %1 个字段开头的引号未在字段末尾闭合。请将字段内的引号写两遍，或将引号按普通文本读取（--no-quotes）。</translation></message>
<message><source>There is no encoding named '%1' (--encoding). Try UTF-8, GB18030, Big5, UTF-16 or Windows-1252.</source><translation>不存在名为“%1”的编码（--encoding）。可尝试 UTF-8、GB18030、Big5、UTF-16 或 Windows-1252。</translation></message>
<message><source>With it, the file has more than %1 different keys.</source><translation>加上此行，文件中不同的键将超过 %1 个。</translation></message>
</context>
</TS>
