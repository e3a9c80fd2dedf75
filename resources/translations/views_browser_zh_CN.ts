<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>HistoryWords</name>
<message><source>%1 versions</source><translation>%1 个版本</translation></message>
<message><source>1 version</source><translation>1 个版本</translation></message>
<message><source>A delete marker (%1) hides the newest version (%2).</source><translation>删除标记（%1）屏蔽了最新的版本（%2）。</translation></message>
<message><source>Delete marker</source><translation>删除标记</translation></message>
<message><source>Delete marker for a family version</source><translation>列族版本删除标记</translation></message>
<message><source>Delete marker for one version</source><translation>单个版本的删除标记</translation></message>
<message><source>Delete marker for the family</source><translation>列族删除标记</translation></message>
<message><source>It has the highest timestamp (%1), and that wins in whatever order the writes came.</source><translation>它的时间戳最大（%1）。无论写入顺序如何，都以时间戳最大的为准。</translation></message>
<message><source>It is older than the TTL of %1, but MIN_VERSIONS keeps it.</source><translation>它已超过 TTL（%1），但因 MIN_VERSIONS 而保留。</translation></message>
<message><source>It is the only version that a read can give, written at %1.</source><translation>这是唯一可读到的版本，写入于 %1。</translation></message>
<message><source>MIN_VERSIONS keeps it past its TTL</source><translation>已超过 TTL，因 MIN_VERSIONS 而保留</translation></message>
<message><source>No marker hides the newest version (%1), so it has most likely outlived a TTL.</source><translation>最新的版本（%1）未被删除标记屏蔽，很可能已超过 TTL。</translation></message>
<message><source>No other is left for a read to give.</source><translation>已没有其他版本可读。</translation></message>
<message><source>Nothing is stored. The cell was never written, or it was deleted and a major compaction has removed all trace.</source><translation>没有存储任何内容。该单元格从未写入，或删除后已被 Major Compaction 彻底清除。</translation></message>
<message><source>Nothing is stored. The cell was never written, was deleted, or has outlived the family’s TTL of %1.</source><translation>没有存储任何内容。该单元格从未写入、已被删除，或已超过列族的 TTL（%1）。</translation></message>
<message><source>Only a delete marker (%1) is stored. Until a major compaction removes it, it hides later writes too, if their timestamps fall under it.</source><translation>只存有一个删除标记（%1）。在 Major Compaction 将其清除之前，之后写入的数据只要时间戳在它的范围内，也会被屏蔽。</translation></message>
<message><source>So a read gives the newest that is left (%1).</source><translation>因此读到的是剩余版本中最新的一个（%1）。</translation></message>
<message><source>That timestamp lies in the future, so a write made now will not replace it.</source><translation>该时间戳是未来的时间，现在写入的值不会取代它。</translation></message>
<message><source>The cell changed while its history was being read. Refresh to read it again.</source><translation>读取历史版本期间单元格发生了变化。请刷新后重新读取。</translation></message>
<message><source>The family keeps %1, so older ones stay stored only until a flush or compaction.</source><translation>该列族保留 %1，更早的版本会在下次刷写或 Compaction 时清除。</translation></message>
<message><source>The newest version (%1) is older than the family’s TTL of %2, so a read gives nothing.</source><translation>最新的版本（%1）已超过列族的 TTL（%2），因此读不到值。</translation></message>
<message><source>You may not read the table’s descriptor, so its TTL and version limit are not known.</source><translation>无权读取表描述符，因此无法得知 TTL 和版本数上限。</translation></message>
<message><source>all versions</source><translation>所有版本</translation></message>
<message><source>beyond the version limit</source><translation>超出版本数上限</translation></message>
<message><source>current</source><translation>当前</translation></message>
<message><source>due to expire</source><translation>即将过期</translation></message>
<message><source>expired</source><translation>已过期</translation></message>
<message><source>expires %1</source><translation>%1 过期</translation></message>
<message><source>hidden</source><translation>被屏蔽</translation></message>
<message><source>hidden by a marker</source><translation>被删除标记屏蔽</translation></message>
<message><source>hides %1</source><translation>屏蔽了 %1</translation></message>
<message><source>hides writes at this time</source><translation>屏蔽此时刻的写入</translation></message>
<message><source>hides writes up to this time</source><translation>屏蔽此时刻及之前的写入</translation></message>
<message><source>keeps %1</source><translation>保留：%1</translation></message>
<message><source>keeps %1 for %2</source><translation>保留：%1，TTL %2</translation></message>
<message><source>limits not known</source><translation>保留策略未知</translation></message>
<message><source>timestamp %1</source><translation>时间戳 %1</translation></message>
</context><context><name>Text</name>
<message><source>%1 is larger than 10 MB, the limit for a cell.</source><translation>%1 超过了单元格 10 MB 的上限。</translation></message>
<message><source>%1 is no counter: HBase increments only an int64, of 8 bytes, and this value has %2.</source><translation>%1 不是计数器：HBase 只能对 8 字节的 int64 自增，而此值有 %2 个字节。</translation></message>
<message><source>%1 is no counter: of Phoenix's types, HBase increments only UNSIGNED_LONG.</source><translation>%1 不是计数器：在 Phoenix 的类型中，HBase 只能对 UNSIGNED_LONG 自增。</translation></message>
<message><source>%1 is staged to be deleted.</source><translation>%1 已暂存为待删除。</translation></message>
<message><source>%1 was not read. Run the query without KeyOnlyFilter first.</source><translation>未读取 %1 的值。请先去掉 KeyOnlyFilter 重新查询。</translation></message>
<message><source>%1 would pass the limit of an int64.</source><translation>%1 将超出 int64 的范围。</translation></message>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>A condition needs a column in the form family:qualifier.</source><translation>条件中的列应写作“列族:列限定符”。</translation></message>
<message><source>A list holds at most %1 keys, not %2.</source><translation>列表最多包含 %1 个行键，实为 %2 个。</translation></message>
<message><source>A query by fields is read in pieces, and this filter’s answer would depend on where they start. Use conditions, or a prefix or range.</source><translation>按字段查询会分段读取，而此过滤器的结果取决于各段的起点。请改用条件、前缀或区间。</translation></message>
<message><source>A query by fields needs the table’s key design. Attach it first.</source><translation>按字段查询需要表的行键设计。请先关联设计。</translation></message>
<message><source>A row key of %1 bytes is too long; the limit is %2.</source><translation>行键过长：%1 字节，上限为 %2。</translation></message>
<message><source>Cannot read %1: %2</source><translation>无法读取 %1：%2</translation></message>
<message><source>HBase has no time before 1970.</source><translation>HBase 不支持 1970 年之前的时间。</translation></message>
<message><source>Its row or family is staged to be deleted.</source><translation>其所在的行或列族已暂存为待删除。</translation></message>
<message><source>Nothing was pasted. Field %1 of line %2 falls outside the values that are loaded. To add rows, paste a block that starts with their keys into the key column.</source><translation>未粘贴任何内容。第 %2 行第 %1 个字段超出了已加载的范围。如需添加行，请把以行键开头的数据块粘贴到行键列。</translation></message>
<message><source>Nothing was pasted. Field %1 of line %2 has no column. Name the columns in a first line: any title for the key, then family:qualifier for each.</source><translation>未粘贴任何内容。第 %2 行第 %1 个字段没有对应的列。请在首行写明列名：行键列的标题任意，其余各列写作“列族:列限定符”。</translation></message>
<message><source>Nothing was pasted. In the key column, each line needs a row key and then values, with tabs between. To paste values alone, select a cell.</source><translation>未粘贴任何内容。粘贴到行键列时，每行应先是行键，再是各个值，以制表符分隔。如只粘贴值，请选中一个单元格。</translation></message>
<message><source>Nothing was pasted. Line %1 (%2): %3</source><translation>未粘贴任何内容。第 %1 行（%2）：%3</translation></message>
<message><source>Nothing was pasted. The first line names columns, but “%1” is none: write family:qualifier, with a family of this table. Letter case counts.</source><translation>未粘贴任何内容。首行是列名，但“%1”不是有效的列：应写作“列族:列限定符”，且列族属于此表。区分大小写。</translation></message>
<message><source>That is more than 20,000 cells or 32 MB, the most that is staged in one step.</source><translation>超出了单次暂存的上限（20,000 个单元格或 32 MB）。</translation></message>
<message><source>That is no JSON object or array: %1 at byte %2. The type “text” takes anything.</source><translation>不是 JSON 对象或数组：第 %2 个字节处 %1。“文本”类型可接受任意内容。</translation></message>
<message><source>That version of %1 is no longer stored. Refresh to see the cell as it is now.</source><translation>%1 的该版本已不存在。请刷新以查看单元格的当前状态。</translation></message>
<message><source>The attached design</source><translation>关联的设计</translation></message>
<message><source>The clipboard holds no text to paste.</source><translation>剪贴板中没有可粘贴的文本。</translation></message>
<message><source>The range is empty, as “%1” does not come after “%2”. Put the lower key first, also when the order is reversed.</source><translation>区间为空，因为“%1”不在“%2”之后。即使是倒序，也请把较小的行键写在前面。</translation></message>
<message><source>The range must end after it starts. Its end is not included.</source><translation>区间的结束值必须大于起始值，且不含结束值。</translation></message>
<message><source>The row has no stored cells to copy.</source><translation>该行没有可复制的已存储单元格。</translation></message>
<message><source>The search was stopped at %1. Rows beyond it may match.</source><translation>搜索已在 %1 处停止，其后可能还有匹配的行。</translation></message>
<message><source>The selection holds more than 32 MB, too much for the clipboard.</source><translation>所选内容超过 32 MB，无法放入剪贴板。</translation></message>
<message><source>The table has no family “%1”.</source><translation>表中没有列族“%1”。</translation></message>
<message><source>The table’s key design has no field “%1”.</source><translation>表的行键设计中没有字段“%1”。</translation></message>
<message><source>There already is a row %1. Choose another key.</source><translation>行 %1 已存在。请换一个行键。</translation></message>
<message><source>Type or paste the keys, one a line.</source><translation>请输入或粘贴行键，每行一个。</translation></message>
</context><context><name>ValueType</name>
<message><source>%1 (not %2)</source><translation>%1（非 %2）</translation></message>
<message><source>Type of the value</source><translation>值的类型</translation></message>
<message><source>boolean</source><translation>布尔</translation></message>
<message><source>bytes</source><translation>字节</translation></message>
<message><source>hex</source><translation>十六进制</translation></message>
<message><source>text</source><translation>文本</translation></message>
<message><source>time</source><translation>时间</translation></message>
</context><context><name>rl::BrowserView</name>
<message><source>%1 does not exist</source><translation>%1 不存在</translation></message>
<message><source>%1 has no rows</source><translation>%1 中没有数据</translation></message>
<message><source>%1 is disabled</source><translation>%1 已禁用</translation></message>
<message><source>Actions on the selection</source><translation>对所选内容的操作</translation></message>
<message><source>Add a row here, or drop a CSV file on the window to import it.</source><translation>可在此添加一行，或把 CSV 文件拖入窗口导入。</translation></message>
<message><source>Add column</source><translation>添加列</translation></message>
<message><source>Add row</source><translation>添加行</translation></message>
<message><source>Cells of %1</source><translation>%1 的单元格</translation></message>
<message><source>Column types and the layout are not remembered. %1</source><translation>无法保存列类型和布局。%1</translation></message>
<message><source>Disabled</source><translation>已禁用</translation></message>
<message><source>Enable</source><translation>启用</translation></message>
<message><source>It has been deleted, or its cells have expired.</source><translation>该行已被删除，或其单元格已过期。</translation></message>
<message><source>It has been dropped. If a table of this name is created, it will show here.</source><translation>该表已被删除。如果再创建同名的表，会显示在这里。</translation></message>
<message><source>Its rows are kept, but cannot be read or written until it is enabled.</source><translation>数据仍然保留，但启用之前无法读写。</translation></message>
<message><source>Its rows cannot be read until someone enables it. This profile is read-only.</source><translation>启用之前无法读取该表。当前连接为只读。</translation></message>
<message><source>Keys are compared byte by byte, so letter case and spaces count. Type other bytes as \xNN.</source><translation>行键按字节比较，区分大小写和空格。其他字节写作 \xNN。</translation></message>
<message><source>No key of the table’s design holds these values. Letter case and spaces count.</source><translation>按该表的行键设计，没有行键包含这些值。注意区分大小写和空格。</translation></message>
<message><source>No row here starts with %1, so the nearest one is selected.</source><translation>没有以 %1 开头的行，已选中最接近的一行。</translation></message>
<message><source>No row matches</source><translation>没有匹配的行</translation></message>
<message><source>No such table</source><translation>表不存在</translation></message>
<message><source>Read again (F5)</source><translation>重新读取（F5）</translation></message>
<message><source>Read-only</source><translation>只读</translation></message>
<message><source>Rows that others write will show here after a refresh (F5).</source><translation>其他客户端写入的行会在刷新（F5）后显示。</translation></message>
<message><source>Show all rows</source><translation>显示所有行</translation></message>
<message><source>The cells are shown as they are stored. %1</source><translation>单元格按存储的原样显示。%1</translation></message>
<message><source>The profile %1 allows no changes.</source><translation>连接 %1 不允许更改。</translation></message>
<message><source>The whole range was searched. Check the conditions’ types, the filter, the columns and the time.</source><translation>已搜索整个区间。请检查条件的类型、过滤器、列和时间。</translation></message>
<message><source>This row has no cells</source><translation>此行没有单元格</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
<message><source>a value that is being typed</source><translation>正在输入的值</translation></message>
</context><context><name>rl::browser::CellDialog</name>
<message><source>A row exists once it has a cell. Nothing is written until you apply.</source><translation>一行至少要有一个单元格才存在。应用之前不会写入。</translation></message>
<message><source>Add column</source><translation>添加列</translation></message>
<message><source>Add row</source><translation>添加行</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Edit value</source><translation>编辑值</translation></message>
<message><source>Family</source><translation>列族</translation></message>
<message><source>Load from file…</source><translation>从文件加载…</translation></message>
<message><source>Load the value</source><translation>加载值</translation></message>
<message><source>Loading a value</source><translation>正在加载值</translation></message>
<message><source>Nothing is written until you apply.</source><translation>应用之前不会写入。</translation></message>
<message><source>Now; or milliseconds, or 2021-03-05 10:02:11</source><translation>默认为当前时间；可填毫秒数或 2021-03-05 10:02:11</translation></message>
<message><source>Phoenix maintains this table and its indexes, so add rows through Phoenix. A raw cell bypasses it, and can be applied only with an override.</source><translation>此表及其索引由 Phoenix 维护，请通过 Phoenix 添加行。直接写入单元格会绕过 Phoenix，须先允许直接修改才能应用。</translation></message>
<message><source>Qualifier</source><translation>列限定符</translation></message>
<message><source>Replace</source><translation>替换</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Shift+Enter starts a new line</source><translation>Shift+Enter 换行</translation></message>
<message><source>Stage</source><translation>暂存</translation></message>
<message><source>That cell already holds “%1”.</source><translation>该单元格已有值“%1”。</translation></message>
<message><source>That row or family is staged to be deleted. Apply or revert the delete first.</source><translation>该行或列族已暂存为待删除。请先应用或还原该删除。</translation></message>
<message><source>The current version has this very timestamp, so its value will be lost.</source><translation>当前版本的时间戳与此相同，其值将被覆盖。</translation></message>
<message><source>This is a Phoenix table, and a raw cell lacks the encoded key and the empty cell of its rows. UPSERT in an SQL tab (Ctrl+E) writes both.</source><translation>这是 Phoenix 表，直接写入的单元格缺少编码后的行键和每行必需的空单元格。SQL 标签页（Ctrl+E）中的 UPSERT 会把两者都写入。</translation></message>
<message><source>This value will not be the current one: a newer version is stored (%1).</source><translation>此值不会成为当前值：已存在更新的版本（%1）。</translation></message>
<message><source>Timestamp</source><translation>时间戳</translation></message>
<message><source>Type</source><translation>类型</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>\xNN is one byte</source><translation>\xNN 表示一个字节</translation></message>
<message><source>too long to edit as text; a file can replace it</source><translation>内容过长，无法按文本编辑；可用文件替换</translation></message>
</context><context><name>rl::browser::ColumnsButton</name>
<message><source>%1 (whole family)</source><translation>%1（整个列族）</translation></message>
<message><source>All columns</source><translation>所有列</translation></message>
<message><source>Another column</source><translation>其他列</translation></message>
<message><source>Another family:qualifier</source><translation>其他 列族:列限定符</translation></message>
<message><source>Columns to read</source><translation>要读取的列</translation></message>
<message><source>Families and columns</source><translation>列族和列</translation></message>
<message><source>Read only these. A row that has none of them is left out.</source><translation>只读取这些列。不含其中任何一列的行不会显示。</translation></message>
</context><context><name>rl::browser::CompareDialog</name>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Newer</source><translation>较新</translation></message>
<message><source>Older</source><translation>较旧</translation></message>
<message><source>Two versions of %1</source><translation>%1 的两个版本</translation></message>
<message><source>the values are the same</source><translation>两个值相同</translation></message>
<message><source>they first differ at byte %1</source><translation>从第 %1 个字节开始不同</translation></message>
</context><context><name>rl::browser::ConditionForm</name>
<message><source>Any value, an empty one too</source><translation>任意值，包括空值</translation></message>
<message><source>As %1</source><translation>按 %1 比较</translation></message>
<message><source>By number: 13 &gt; 5 and -100 &lt; 0</source><translation>按数值：13 &gt; 5，-100 &lt; 0</translation></message>
<message><source>By number: 13 &gt; 5, but 1e3 is no number</source><translation>按数值：13 &gt; 5，但 1e3 不算数字</translation></message>
<message><source>By number: 19.9 = 19.90</source><translation>按数值：19.9 = 19.90</translation></message>
<message><source>Byte by byte</source><translation>按字节</translation></message>
<message><source>Byte by byte: 13 &lt; 5</source><translation>按字节：13 &lt; 5</translation></message>
<message><source>Text, in any letter case</source><translation>文本，不区分大小写</translation></message>
<message><source>contains</source><translation>包含</translation></message>
<message><source>exists</source><translation>存在</translation></message>
<message><source>number in text</source><translation>文本形式的数字</translation></message>
<message><source>starts with</source><translation>开头为</translation></message>
</context><context><name>rl::browser::ConditionRow</name>
<message><source>And or or</source><translation>且/或</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>How it compares</source><translation>比较规则</translation></message>
<message><source>How the column’s values are stored</source><translation>该列的值以何种类型存储</translation></message>
<message><source>Remove this condition</source><translation>删除此条件</translation></message>
<message><source>Stored as</source><translation>存储类型</translation></message>
<message><source>Test</source><translation>比较方式</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Where</source><translation>条件</translation></message>
<message><source>and</source><translation>且</translation></message>
<message><source>family:qualifier</source><translation>列族:列限定符</translation></message>
<message><source>or</source><translation>或</translation></message>
</context><context><name>rl::browser::DesignButton</name>
<message><source>Attach a key design</source><translation>关联行键设计</translation></message>
<message><source>Attach a key design, to see key parts and query by field</source><translation>关联行键设计后，可查看行键的各个片段并按字段查询</translation></message>
<message><source>Attach a key design…</source><translation>关联行键设计…</translation></message>
<message><source>Detach the key design</source><translation>取消关联行键设计</translation></message>
<message><source>Key design</source><translation>行键设计</translation></message>
<message><source>Key design: %1</source><translation>行键设计：%1</translation></message>
<message><source>Key designs (*.yaml *.yml)</source><translation>行键设计 (*.yaml *.yml)</translation></message>
<message><source>The key design is detached.</source><translation>已取消关联行键设计。</translation></message>
<message><source>The key design is replaced.</source><translation>已替换行键设计。</translation></message>
<message><source>The keys are shown without their design. %1</source><translation>行键未按设计解析，按原样显示。%1</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
</context><context><name>rl::browser::DuplicateDialog</name>
<message><source>Changes to a row with that key are staged. Choose another key.</source><translation>该行键已有暂存的更改。请换一个行键。</translation></message>
<message><source>Duplicate row</source><translation>复制为新行</translation></message>
<message><source>New row key</source><translation>新行键</translation></message>
<message><source>The new row gets the current version of each stored cell. Nothing is written until you apply.</source><translation>新行将包含每个已存储单元格的当前版本。应用之前不会写入。</translation></message>
</context><context><name>rl::browser::Editor</name>
<message><source>Actions</source><translation>操作</translation></message>
<message><source>Add column to the row…</source><translation>为该行添加列…</translation></message>
<message><source>Add row…</source><translation>添加行…</translation></message>
<message><source>Apply changes</source><translation>应用更改</translation></message>
<message><source>Copy</source><translation>复制</translation></message>
<message><source>Copy as JSON</source><translation>复制为 JSON</translation></message>
<message><source>Copy as put commands</source><translation>复制为 put 命令</translation></message>
<message><source>Delete all rows of the query…</source><translation>删除查询到的所有行…</translation></message>
<message><source>Delete all versions</source><translation>删除所有版本</translation></message>
<message><source>Delete row</source><translation>删除行</translation></message>
<message><source>Delete the current version</source><translation>删除当前版本</translation></message>
<message><source>Delete the family in this row</source><translation>删除该行的此列族</translation></message>
<message><source>Delete the selection</source><translation>删除所选内容</translation></message>
<message><source>Duplicate row…</source><translation>复制为新行…</translation></message>
<message><source>Edit value…</source><translation>编辑值…</translation></message>
<message><source>Explain a put here…</source><translation>分析此处 Put 的执行过程…</translation></message>
<message><source>Explain this get</source><translation>分析此 Get 的执行过程</translation></message>
<message><source>Go to its history</source><translation>转到历史版本</translation></message>
<message><source>Increment…</source><translation>自增…</translation></message>
<message><source>KeyOnlyFilter leaves the values on the server. Run the query without it, or list the row’s cells.</source><translation>KeyOnlyFilter 不返回值。请去掉它重新查询，或列出该行的单元格。</translation></message>
<message><source>List the row’s cells</source><translation>列出该行的单元格</translation></message>
<message><source>Nothing was copied. %1</source><translation>未复制任何内容。%1</translation></message>
<message><source>Nothing was pasted, as other changes came in between. Paste again.</source><translation>期间发生了其他更改，未粘贴任何内容。请重新粘贴。</translation></message>
<message><source>Paste</source><translation>粘贴</translation></message>
<message><source>Pasted %1 cells: %2 new, %3 changed.</source><translation>已粘贴 %1 个单元格：新增 %2 个，修改 %3 个。</translation></message>
<message><source>Preview changes…</source><translation>预览更改…</translation></message>
<message><source>Reading the rows to paste into</source><translation>正在读取要粘贴到的行</translation></message>
<message><source>Revert the selection</source><translation>还原所选内容</translation></message>
<message><source>Row %1 has cells that the grid leaves out. List the row’s cells, and copy from there.</source><translation>行 %1 有单元格未在表格中显示。请列出该行的单元格后再复制。</translation></message>
<message><source>The cells hold those values already.</source><translation>这些单元格已经是相同的值。</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>View value…</source><translation>查看值…</translation></message>
</context><context><name>rl::browser::FieldBoxes</name>
<message><source>Any</source><translation>不限</translation></message>
<message><source>Any, or 5 .. 20</source><translation>不限，或如 5 .. 20</translation></message>
<message><source>Any, or such as 2021-03 or 2021-03-05 19:41</source><translation>不限，或如 2021-03、2021-03-05 19:41</translation></message>
<message><source>One value, or a range with “ .. ” between its ends</source><translation>单个值，或用“ .. ”连接两端的区间</translation></message>
<message><source>The key lacks this field, so it narrows no scan</source><translation>行键中没有此字段，无法用它缩小扫描范围</translation></message>
</context><context><name>rl::browser::FilterEdit</name>
<message><source>A filter compares byte by byte, so 13 &lt; 5; a condition compares numbers.</source><translation>过滤器按字节比较，因此 13 &lt; 5；“条件”则按数值比较。</translation></message>
<message><source>Completions</source><translation>补全项</translation></message>
<message><source>Filter</source><translation>过滤器</translation></message>
<message><source>Filter, such as ValueFilter(=, 'substring:abc')</source><translation>过滤器，如 ValueFilter(=, 'substring:abc')</translation></message>
<message><source>HBase’s filter language. Ctrl+Space lists what can follow, and Tab takes it.</source><translation>HBase 过滤器语言。按 ↓ 或 Ctrl+Space 列出可输入的内容，按 Tab 补全。</translation></message>
<message><source>PageFilter counts in each region.</source><translation>PageFilter 在每个 Region 内分别计数。</translation></message>
<message><source>Rows without the column pass too; the further arguments “true, true” drop them.</source><translation>没有该列的行也会通过；追加参数“true, true”可将其排除。</translation></message>
</context><context><name>rl::browser::GridModel</name>
<message><source>Column</source><translation>列</translation></message>
<message><source>Empty cell</source><translation>空单元格</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>Written</source><translation>写入时间</translation></message>
<message><source>ascending</source><translation>升序</translation></message>
<message><source>by the column’s type</source><translation>按列的类型显示</translation></message>
<message><source>default: %1</source><translation>默认值：%1</translation></message>
<message><source>deleted</source><translation>已删除</translation></message>
<message><source>descending</source><translation>降序</translation></message>
<message><source>empty</source><translation>空</translation></message>
<message><source>family:qualifier</source><translation>列族:列限定符</translation></message>
<message><source>key part</source><translation>行键片段</translation></message>
<message><source>key · %1</source><translation>主键 · %1</translation></message>
<message><source>length</source><translation>长度</translation></message>
<message><source>local time</source><translation>本地时间</translation></message>
<message><source>marks the row</source><translation>行存在标记</translation></message>
<message><source>merged, %1</source><translation>已归并，%1</translation></message>
<message><source>more</source><translation>更多</translation></message>
<message><source>more columns: Enter lists them</source><translation>还有更多列：按 Enter 列出</translation></message>
<message><source>new</source><translation>新增</translation></message>
<message><source>not %1</source><translation>非 %1</translation></message>
<message><source>not read</source><translation>未读取</translation></message>
</context><context><name>rl::browser::GridView</name>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Value</source><translation>值</translation></message>
</context><context><name>rl::browser::HistoryPane</name>
<message><source>Bytes in hex</source><translation>十六进制字节</translation></message>
<message><source>Cell and its history</source><translation>单元格及其历史</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Compare</source><translation>比较</translation></message>
<message><source>Compare two selected versions, or the selected or previous one with the current one</source><translation>比较所选的两个版本，或将所选版本（默认为上一版本）与当前版本比较</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Empty value</source><translation>空值</translation></message>
<message><source>History</source><translation>历史版本</translation></message>
<message><source>List this row’s cells</source><translation>列出此行的单元格</translation></message>
<message><source>No cell selected</source><translation>未选择单元格</translation></message>
<message><source>No value</source><translation>没有值</translation></message>
<message><source>No version is stored.</source><translation>没有存储任何版本。</translation></message>
<message><source>Not read</source><translation>未读取</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Restore</source><translation>恢复</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Select a cell to see its value and its versions.</source><translation>选择一个单元格，查看它的值和各个版本。</translation></message>
<message><source>Stage a delete of the selected versions alone</source><translation>暂存删除操作，仅删除所选版本</translation></message>
<message><source>Stage the selected value, or else the previous one, as a new version</source><translation>将所选的值（默认为上一个值）暂存为新版本</translation></message>
<message><source>The whole value as text, hex, JSON or an image</source><translation>以文本、十六进制、JSON 或图片形式查看完整的值</translation></message>
<message><source>These are the newest %1; there are more.</source><translation>仅显示最新的 %1 个，还有更早的版本。</translation></message>
<message><source>Unlock to restore…</source><translation>解锁以恢复…</translation></message>
<message><source>Value</source><translation>值</translation></message>
<message><source>View</source><translation>查看</translation></message>
<message><source>Why no value?</source><translation>为何没有值？</translation></message>
<message><source>Why this value?</source><translation>为何是此值？</translation></message>
<message><source>as the query gives it; the current value differs</source><translation>这是查询返回的值，与当前值不同</translation></message>
<message><source>changed since the grid was read; F5 refreshes</source><translation>表格读取后已发生变化，按 F5 刷新</translation></message>
<message><source>not %1</source><translation>非 %1</translation></message>
<message><source>not the width of %1</source><translation>长度与 %1 不符</translation></message>
<message><source>staged to be deleted</source><translation>已暂存为待删除</translation></message>
<message><source>staged, not yet written</source><translation>已暂存，尚未写入</translation></message>
</context><context><name>rl::browser::IncrementDialog</name>
<message><source>Amount</source><translation>增量</translation></message>
<message><source>Increment</source><translation>自增</translation></message>
<message><source>Increment %1 cells</source><translation>自增 %1 个单元格</translation></message>
<message><source>Stage</source><translation>暂存</translation></message>
<message><source>When you apply, HBase adds this to whatever the counter holds by then. A missing one starts at 0, and a negative amount subtracts.</source><translation>应用时，HBase 会在计数器当时的值上加上此数。计数器不存在则从 0 开始，填负数即为递减。</translation></message>
</context><context><name>rl::browser::LayoutControls</name>
<message><source>A line for each cell, with its timestamp</source><translation>每个单元格占一行，并显示时间戳</translation></message>
<message><source>A line for each row</source><translation>每个行键占一行</translation></message>
<message><source>Cells</source><translation>单元格</translation></message>
<message><source>Grid</source><translation>表格</translation></message>
<message><source>Hide %1</source><translation>隐藏 %1</translation></message>
<message><source>Layout</source><translation>布局</translation></message>
<message><source>Layout · %1 hidden</source><translation>布局 · 已隐藏 %1 列</translation></message>
<message><source>Move it left</source><translation>左移</translation></message>
<message><source>Move it right</source><translation>右移</translation></message>
<message><source>Move, hide and show columns</source><translation>移动、隐藏和显示列</translation></message>
<message><source>Reset widths, order and hidden columns</source><translation>重置列宽、顺序和隐藏的列</translation></message>
<message><source>Show %1</source><translation>显示 %1</translation></message>
<message><source>Show all columns</source><translation>显示所有列</translation></message>
<message><source>Show the rows as</source><translation>行的显示方式</translation></message>
</context><context><name>rl::browser::Pager</name>
<message><source>%1 columns</source><translation>%1 列</translation></message>
<message><source>%1 found so far, more may match</source><translation>已找到 %1，可能还有更多</translation></message>
<message><source>%1 found, no more</source><translation>共找到 %1</translation></message>
<message><source>%1 in the table</source><translation>全表共 %1</translation></message>
<message><source>%1 in this row</source><translation>此行共 %1</translation></message>
<message><source>%1 loaded, more above</source><translation>已加载 %1，上方还有更多</translation></message>
<message><source>%1 loaded, more above and below</source><translation>已加载 %1，上下都还有更多</translation></message>
<message><source>%1 loaded, more below</source><translation>已加载 %1，下方还有更多</translation></message>
<message><source>%1 of %2 keys found</source><translation>%2 个行键中找到 %1 个</translation></message>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>%1, in region %2 of %3</source><translation>%1，位于第 %2/%3 个 Region</translation></message>
<message><source>1 column</source><translation>1 列</translation></message>
<message><source>1 row</source><translation>1 行</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Searching… now at %1</source><translation>正在搜索…当前位置 %1</translation></message>
<message><source>reading…</source><translation>正在读取…</translation></message>
<message><source>some rows have more columns: Enter on a key lists them</source><translation>部分行还有更多列：在行键上按 Enter 可列出</translation></message>
</context><context><name>rl::browser::PanelButton</name>
<message><source>Apply</source><translation>应用</translation></message>
</context><context><name>rl::browser::PreviewDialog</name>
<message><source>%1 (conflict)</source><translation>%1（冲突）</translation></message>
<message><source>%1 cells</source><translation>%1 个单元格</translation></message>
<message><source>%1 or more cells</source><translation>至少 %1 个单元格</translation></message>
<message><source>1 cell</source><translation>1 个单元格</translation></message>
<message><source>Action</source><translation>操作</translation></message>
<message><source>Add</source><translation>新增</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Apply %1</source><translation>应用 %1</translation></message>
<message><source>Change</source><translation>修改</translation></message>
<message><source>Column</source><translation>列</translation></message>
<message><source>Delete all versions</source><translation>删除所有版本</translation></message>
<message><source>Delete family</source><translation>删除该行的列族</translation></message>
<message><source>Delete one version</source><translation>删除一个版本</translation></message>
<message><source>Delete row</source><translation>删除行</translation></message>
<message><source>Increment by %1</source><translation>自增 %1</translation></message>
<message><source>Overwrite and apply</source><translation>覆盖并应用</translation></message>
<message><source>Replaces</source><translation>原值</translation></message>
<message><source>Row</source><translation>行</translation></message>
<message><source>Staged changes</source><translation>暂存的更改</translation></message>
<message><source>The first %1 are listed; the commands cover all.</source><translation>仅列出前 %1 项，命令包含全部更改。</translation></message>
<message><source>These changes reach other clusters too: a family is replicated.</source><translation>有列族开启了复制，这些更改也会同步到其他集群。</translation></message>
<message><source>To the table %1 on %2. A put or a delete is written only if no one else has changed its cells meanwhile.</source><translation>写入 %2 中的表 %1。只有相应单元格在此期间未被他人修改，Put 或 Delete 才会写入。</translation></message>
<message><source>Where it says “conflict”, another writer got there first, and “Replaces” shows what they wrote. To keep theirs, cancel and revert your change.</source><translation>标有“冲突”的项已被他人抢先写入，“原值”显示的是对方写入的内容。如需保留对方的值，请取消并还原你的更改。</translation></message>
<message><source>With</source><translation>新值</translation></message>
</context><context><name>rl::browser::QueryBar</name>
<message><source>%1  (%2)</source><translation>%1（%2）</translation></message>
<message><source>%1, merged in order</source><translation>%1，按顺序归并</translation></message>
<message><source>A row key or its start; \xNN is one byte</source><translation>行键或其开头；\xNN 表示一个字节</translation></message>
<message><source>About the query</source><translation>查询说明</translation></message>
<message><source>All rows</source><translation>所有行</translation></message>
<message><source>Back to the rows (Esc)</source><translation>返回行列表（Esc）</translation></message>
<message><source>By fields</source><translation>按字段</translation></message>
<message><source>Clear the history</source><translation>清除历史</translation></message>
<message><source>Column to go to</source><translation>要定位的列</translation></message>
<message><source>Compare a column with a value of its type</source><translation>按列的类型将其与某个值比较</translation></message>
<message><source>Condition</source><translation>条件</translation></message>
<message><source>Cost: %1</source><translation>代价：%1</translation></message>
<message><source>Cost: a full scan, since the start of the key is not known</source><translation>代价：全表扫描，因为行键的开头未知</translation></message>
<message><source>End key, not included</source><translation>结束键（不含）</translation></message>
<message><source>Exact key</source><translation>精确行键</translation></message>
<message><source>Favourite and recent queries</source><translation>收藏和最近的查询</translation></message>
<message><source>Fill in what you know. Buckets and hashes are worked out for you.</source><translation>填写已知的字段即可，桶号和哈希会自动计算。</translation></message>
<message><source>Go to family:qualifier</source><translation>定位到 列族:列限定符</translation></message>
<message><source>Go to key</source><translation>定位行键</translation></message>
<message><source>How it is read</source><translation>读取方式</translation></message>
<message><source>Keep this query as a favourite</source><translation>收藏此查询</translation></message>
<message><source>Kind of query</source><translation>查询方式</translation></message>
<message><source>List of keys</source><translation>行键列表</translation></message>
<message><source>Name of the favourite</source><translation>收藏名称</translation></message>
<message><source>Name this favourite</source><translation>为此收藏命名</translation></message>
<message><source>No key of this design can hold these values</source><translation>此设计的行键不可能包含这些值</translation></message>
<message><source>One key a line. Ctrl+Enter runs the query.</source><translation>每行一个行键。按 Ctrl+Enter 执行查询。</translation></message>
<message><source>Open row</source><translation>打开的行</translation></message>
<message><source>Prefix</source><translation>前缀</translation></message>
<message><source>Queries are not remembered. %1</source><translation>无法保存查询历史。%1</translation></message>
<message><source>Queries that you run will show here</source><translation>执行过的查询会显示在这里</translation></message>
<message><source>Query history and favourites…</source><translation>查询历史和收藏…</translation></message>
<message><source>Range</source><translation>区间</translation></message>
<message><source>Remove this query from the favourites</source><translation>取消收藏此查询</translation></message>
<message><source>Reversed</source><translation>倒序</translation></message>
<message><source>Row key</source><translation>行键</translation></message>
<message><source>Row keys</source><translation>行键</translation></message>
<message><source>Run</source><translation>查询</translation></message>
<message><source>Start key</source><translation>起始键</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>The whole row key</source><translation>完整的行键</translation></message>
<message><source>Type or paste the keys; \xNN is one byte</source><translation>输入或粘贴行键；\xNN 表示一个字节</translation></message>
<message><source>What the keys start with</source><translation>行键的前缀</translation></message>
<message><source>up to</source><translation>至</translation></message>
</context><context><name>rl::browser::QueryForm</name>
<message><source> and </source><translation> 且 </translation></message>
<message><source> or </source><translation> 或 </translation></message>
<message><source>%1 up to %2</source><translation>%1 至 %2</translation></message>
<message><source>As of %1</source><translation>截至 %1</translation></message>
<message><source>As of now</source><translation>截至当前</translation></message>
<message><source>From %1</source><translation>从 %1 起</translation></message>
<message><source>Go to %1</source><translation>定位到 %1</translation></message>
<message><source>Key %1</source><translation>行键 %1</translation></message>
<message><source>Keys %1</source><translation>行键 %1</translation></message>
<message><source>Prefix %1</source><translation>前缀 %1</translation></message>
<message><source>Reversed</source><translation>倒序</translation></message>
<message><source>Since %1</source><translation>%1 以来</translation></message>
<message><source>Up to %1</source><translation>%1 之前</translation></message>
</context><context><name>rl::browser::QueryJobs</name>
<message><source>%1 (%2 without a number)</source><translation>%1（%2没有数值）</translation></message>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>%1 · sum of %2: %3</source><translation>%1 · %2 的合计：%3</translation></message>
<message><source>%1, %2 of %3 regions done</source><translation>%1，已完成 %2/%3 个 Region</translation></message>
<message><source>%1, counted at %2</source><translation>%1，统计于 %2</translation></message>
<message><source>1 row</source><translation>1 行</translation></message>
<message><source>A count or a delete of this table is under way. Stop it first.</source><translation>此表正在统计行数或删除数据。请先停止。</translation></message>
<message><source>Add up a column over the query’s rows</source><translation>对查询到的行按某一列求和</translation></message>
<message><source>An earlier query: %1</source><translation>之前的查询：%1</translation></message>
<message><source>An export is in key order, and this filter gives other rows when it is read forwards. Turn the reverse order off.</source><translation>导出按行键正序进行，而此过滤器正序读取时返回的行不同。请关闭倒序。</translation></message>
<message><source>Count</source><translation>计数</translation></message>
<message><source>Count rows and add up %1</source><translation>统计行数并对 %1 求和</translation></message>
<message><source>Count rows…</source><translation>统计行数…</translation></message>
<message><source>Counting rows of %1</source><translation>正在统计 %1 的行数</translation></message>
<message><source>Counting…</source><translation>正在统计…</translation></message>
<message><source>Delete %1</source><translation>删除 %1</translation></message>
<message><source>Delete %1 of %2: %3</source><translation>删除 %2 中的 %1：%3</translation></message>
<message><source>Delete them…</source><translation>删除这些行…</translation></message>
<message><source>Deleted %1 of %2 by a query.</source><translation>已按查询删除 %2 中的 %1。</translation></message>
<message><source>Deleted %1.</source><translation>已删除 %1。</translation></message>
<message><source>Deleting rows of %1</source><translation>正在删除 %1 中的行</translation></message>
<message><source>Deleting…</source><translation>正在删除…</translation></message>
<message><source>Each row is deleted whole, with all of its columns and versions. Rows that have come to match since the count are left alone.</source><translation>每一行都会整行删除，包括所有列和版本。统计之后才满足条件的行不会删除。</translation></message>
<message><source>Export all rows of the query</source><translation>导出查询到的所有行</translation></message>
<message><source>Export the query’s rows…</source><translation>导出查询到的行…</translation></message>
<message><source>Export…</source><translation>导出…</translation></message>
<message><source>Left alone, having come to match after the count: %1.</source><translation>有 %1在统计之后才满足条件，未被删除。</translation></message>
<message><source>No column of these rows holds numbers</source><translation>这些行中没有数值列</translation></message>
<message><source>No sum</source><translation>不求和</translation></message>
<message><source>Query: %1</source><translation>查询：%1</translation></message>
<message><source>Resume</source><translation>继续</translation></message>
<message><source>Still there, with cells newer than the delete: %1. They were written again, or have timestamps in the future.</source><translation>有 %1仍然存在，其单元格比删除操作更新：它们被再次写入过，或带有未来的时间戳。</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Stopped after deleting %1</source><translation>已停止，共删除 %1</translation></message>
<message><source>Stopped at %1</source><translation>已停止，已统计 %1</translation></message>
<message><source>Sum</source><translation>求和</translation></message>
<message><source>The query in the bar has not been run, so the rows shown are another’s. Run it first.</source><translation>查询栏中的查询尚未执行，当前显示的是其他查询的结果。请先执行查询。</translation></message>
<message><source>The table is replicated, so the rows are deleted on other clusters too.</source><translation>该表开启了复制，这些行在其他集群上也会被删除。</translation></message>
<message><source>a list of keys</source><translation>行键列表</translation></message>
<message><source>all keys</source><translation>所有行键</translation></message>
<message><source>by fields</source><translation>按字段</translation></message>
<message><source>keys before %1</source><translation>%1 之前的行键</translation></message>
<message><source>keys from %1 on</source><translation>从 %1 起的行键</translation></message>
<message><source>keys from %1 up to %2</source><translation>%1 至 %2 的行键</translation></message>
<message><source>keys that start with %1</source><translation>以 %1 开头的行键</translation></message>
<message><source>the key %1</source><translation>行键 %1</translation></message>
</context><context><name>rl::browser::StagedBar</name>
<message><source>%1 changes staged</source><translation>已暂存 %1 项更改</translation></message>
<message><source>%1 staged changes</source><translation>%1 项暂存的更改</translation></message>
<message><source>%1: a write may or may not have been applied.</source><translation>%1：有一次写入无法确定是否生效。</translation></message>
<message><source>1 change staged</source><translation>已暂存 1 项更改</translation></message>
<message><source>1 staged change</source><translation>1 项暂存的更改</translation></message>
<message><source>Another writer has added or changed cells there since it was read.</source><translation>读取之后，他人在此处新增或修改了单元格。</translation></message>
<message><source>Another writer has put “%1” there (%2).</source><translation>他人已在此处写入“%1”（%2）。</translation></message>
<message><source>Applied %1 of %2; the rest stay staged.</source><translation>已应用 %2中的 %1 项，其余仍在暂存中。</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Applying %1…</source><translation>正在应用 %1…</translation></message>
<message><source>Applying changes to %1</source><translation>正在向 %1 应用更改</translation></message>
<message><source>Discard</source><translation>放弃</translation></message>
<message><source>Discarded %1.</source><translation>已放弃 %1。</translation></message>
<message><source>It has been deleted or has expired since it was read.</source><translation>读取之后，它已被删除或已过期。</translation></message>
<message><source>It is not known whether the increment was applied. It is no longer staged, so that it cannot count twice: check the value. %1</source><translation>无法确定自增是否生效。为避免重复计数，已将其移出暂存，请核对该值。%1</translation></message>
<message><source>It is not known whether this was written. Applying again looks first, and does not write it twice. %1</source><translation>无法确定是否已写入。再次应用时会先检查，不会重复写入。%1</translation></message>
<message><source>It was written, but a delete marker or the TTL hides it. The cell’s history says which.</source><translation>已写入，但被删除标记或 TTL 屏蔽。具体原因见单元格的历史版本。</translation></message>
<message><source>It was written, but “%1” has a higher timestamp (%2) and stays current.</source><translation>已写入，但“%1”的时间戳更大（%2），仍是当前值。</translation></message>
<message><source>Preview</source><translation>预览</translation></message>
<message><source>Review</source><translation>查看</translation></message>
<message><source>Row %1</source><translation>行 %1</translation></message>
<message><source>Row %1, %2</source><translation>行 %1，%2</translation></message>
<message><source>Staged changes</source><translation>暂存的更改</translation></message>
<message><source>The delete uncovered an older version: the cell now reads “%1” (%2).</source><translation>删除后较早的版本重新可见：单元格现在的值为“%1”（%2）。</translation></message>
<message><source>There are %1 more such messages.</source><translation>另有 %1 条类似消息。</translation></message>
<message><source>Undo</source><translation>撤销</translation></message>
<message><source>What is stored differs from what the grid showed: the query leaves it out, or another writer has changed it.</source><translation>实际存储的内容与表格显示的不同：可能是查询未包含它，或已被他人修改。</translation></message>
<message><source>Write the changes (Ctrl+S)</source><translation>写入更改（Ctrl+S）</translation></message>
</context><context><name>rl::browser::TimeButton</name>
<message><source>As of</source><translation>截至</translation></message>
<message><source>As of a moment</source><translation>截至某一时刻</translation></message>
<message><source>From</source><translation>开始</translation></message>
<message><source>Kind of time</source><translation>时间条件</translation></message>
<message><source>Local time, such as 2021-03-05 10:02:11, or milliseconds. Only versions that the family still keeps can show; deleted ones need KEEP_DELETED_CELLS.</source><translation>本地时间（如 2021-03-05 10:02:11）或毫秒数。只能查到列族仍保留的版本；查看已删除的版本需开启 KEEP_DELETED_CELLS。</translation></message>
<message><source>Now</source><translation>当前</translation></message>
<message><source>Time range</source><translation>时间范围</translation></message>
<message><source>Time to read</source><translation>读取的时间</translation></message>
<message><source>Up to, not included</source><translation>结束（不含）</translation></message>
<message><source>Written in a range</source><translation>某段时间内写入</translation></message>
</context><context><name>rl::browser::Timeline</name>
<message><source>(empty)</source><translation>（空）</translation></message>
<message><source>Timestamp %1</source><translation>时间戳 %1</translation></message>
<message><source>Versions of the cell</source><translation>单元格的版本</translation></message>
</context><context><name>rl::browser::ValueDialog</name>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Formatted JSON</source><translation>格式化的 JSON</translation></message>
<message><source>Hex</source><translation>十六进制</translation></message>
<message><source>Hex dump</source><translation>十六进制转储</translation></message>
<message><source>Image</source><translation>图片</translation></message>
<message><source>JSON</source><translation>JSON</translation></message>
<message><source>Row %1</source><translation>行 %1</translation></message>
<message><source>Save the value</source><translation>保存值</translation></message>
<message><source>Save to file…</source><translation>保存到文件…</translation></message>
<message><source>Saved to %1.</source><translation>已保存到 %1。</translation></message>
<message><source>Saving a value</source><translation>正在保存值</translation></message>
<message><source>Show the value as</source><translation>值的显示方式</translation></message>
<message><source>The value goes on. The hex dump and a saved file have all of it.</source><translation>值未显示完整。十六进制转储和保存的文件包含全部内容。</translation></message>
<message><source>Value</source><translation>值</translation></message>
</context><context><name>rl::browser::ValuePreview</name>
<message><source>Formatted JSON</source><translation>格式化的 JSON</translation></message>
<message><source>Image</source><translation>图片</translation></message>
</context><context><name>rl::browser::VersionPlot</name>
<message><source>From %1 to %2</source><translation>从 %1 到 %2</translation></message>
<message><source>The value over time</source><translation>值随时间的变化</translation></message>
</context><context><name>rl::browser::WalkDialog</name>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Count</source><translation>计数</translation></message>
<message><source>Count rows</source><translation>统计行数</translation></message>
<message><source>Delete the query’s rows</source><translation>删除查询到的行</translation></message>
<message><source>Estimating…</source><translation>正在估算…</translation></message>
<message><source>Query</source><translation>查询</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The rows are counted first. Nothing is deleted until you have agreed to their number.</source><translation>会先统计行数，确认之后才会删除。</translation></message>
<message><source>This reads the query’s whole key range in the background, past the block cache.</source><translation>将在后台读取查询的整个行键区间，不经过块缓存。</translation></message>
<message><source>To read</source><translation>读取量</translation></message>
<message><source>Unknown</source><translation>未知</translation></message>
</context>
</TS>
