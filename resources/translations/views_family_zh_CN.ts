<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Text</name>
<message><source>Stopped. Nothing was changed.</source><translation>已停止，未做任何更改。</translation></message>
</context><context><name>rl::AdvicePage</name>
<message><source>Advice</source><translation>建议</translation></message>
<message><source>Advice from the data</source><translation>根据数据给出建议</translation></message>
<message><source>Looks at a sample of the table and at its recorded load.</source><translation>分析表的样本及其已记录的负载。</translation></message>
<message><source>No sign of too many families or columns, long names, families of very unequal size or an idle cache.</source><translation>未发现列族或列过多、名称过长、列族大小悬殊或缓存闲置的迹象。</translation></message>
<message><source>Nothing to advise</source><translation>暂无建议</translation></message>
<message><source>Turn the cache off</source><translation>关闭缓存</translation></message>
<message><source>Use FAST_DIFF</source><translation>使用 FAST_DIFF</translation></message>
</context><context><name>rl::ChangesPanel</name>
<message><source>After</source><translation>修改后</translation></message>
<message><source>Applied</source><translation>已应用</translation></message>
<message><source>Before</source><translation>修改前</translation></message>
<message><source>Changes</source><translation>更改</translation></message>
<message><source>Command to undo it</source><translation>回滚命令</translation></message>
<message><source>Differences</source><translation>差异</translation></message>
<message><source>Family</source><translation>列族</translation></message>
<message><source>In the shell</source><translation>Shell 命令</translation></message>
<message><source>Setting</source><translation>设置项</translation></message>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
<message><source>The table's regions will reopen</source><translation>表的 Region 将重新打开</translation></message>
<message><source>This can lose data. %1</source><translation>此操作可能丢失数据。%1</translation></message>
<message><source>To undo it</source><translation>回滚命令</translation></message>
<message><source>To undo it (lost cells do not come back)</source><translation>回滚命令（已丢失的单元格无法找回）</translation></message>
</context><context><name>rl::EvidencePage</name>
<message><source>A value is wrong, or the family is to be deleted.</source><translation>有设置值无效，或该列族将被删除。</translation></message>
<message><source>No settings to judge</source><translation>没有可评估的设置</translation></message>
<message><source>Sample again</source><translation>重新采样</translation></message>
<message><source>Sampling the table…</source><translation>正在对表采样…</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>The sample has no cells of this family</source><translation>样本中没有此列族的单元格</translation></message>
<message><source>The sample is the whole table: %1 rows, %2.</source><translation>样本即全表：%1 行，%2。</translation></message>
<message><source>The sample: %1 rows, %2, from %3 of %4 regions.</source><translation>样本：%1 行，%2，取自 %4 个 Region 中的 %3 个。</translation></message>
<message><source>The table has not been read</source><translation>尚未读取该表</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
<message><source>Working</source><translation>正在处理</translation></message>
<message><source>Write some rows to it, and sample again.</source><translation>请先写入一些数据，再重新采样。</translation></message>
</context><context><name>rl::FamiliesView</name>
<message><source>%1 families</source><translation>%1 个列族</translation></message>
<message><source>%1 on disk · %2 in MemStores</source><translation>磁盘 %1 · MemStore %2</translation></message>
<message><source>1 family</source><translation>1 个列族</translation></message>
<message><source>Add a family…</source><translation>添加列族…</translation></message>
<message><source>Families</source><translation>列族</translation></message>
<message><source>HBase shows them only to users with the right CREATE or ADMIN. The data, the heatmap and the regions need no more than READ.</source><translation>HBase 只向拥有 CREATE 或 ADMIN 权限的用户显示这些设置。查看数据、热力图和 Region 只需 READ 权限。</translation></message>
<message><source>Make it smaller…</source><translation>缩减体积…</translation></message>
<message><source>Make the family %1 smaller</source><translation>缩减列族 %1 的体积</translation></message>
<message><source>Measures codecs, encodings and block sizes on a sample of its cells</source><translation>用单元格样本实测各种压缩算法、编码和块大小</translation></message>
<message><source>Settings that differ from HBase's defaults are in colour.</source><translation>与 HBase 默认值不同的设置以彩色标出。</translation></message>
<message><source>Tune the family %1</source><translation>调优列族 %1</translation></message>
<message><source>Tune…</source><translation>调优…</translation></message>
<message><source>You may not see this table's settings</source><translation>无权查看此表的设置</translation></message>
</context><context><name>rl::FamilyDialog</name>
<message><source>%1 is read-only. You can try changes and copy their command.</source><translation>%1 为只读。仍可试验更改并复制相应命令。</translation></message>
<message><source>%1 on %2</source><translation>%2 中的表 %1</translation></message>
<message><source>A region stays offline on a server that lacks its codec. If the servers are not all set up alike, run this on each first.</source><translation>服务器缺少所需的压缩算法时，Region 将无法上线。如果各服务器的环境不完全一致，请先在每台上执行以下命令。</translation></message>
<message><source>A value is wrong</source><translation>有设置值无效</translation></message>
<message><source>Advice</source><translation>建议</translation></message>
<message><source>Applied.</source><translation>已应用。</translation></message>
<message><source>Applied. Existing store files stay as they are until a compaction rewrites them.</source><translation>已应用。现有 StoreFile 在被 Compaction 重写之前保持不变。</translation></message>
<message><source>Apply</source><translation>应用</translation></message>
<message><source>Cancel</source><translation>取消</translation></message>
<message><source>Change a setting to see the difference, its command and how to undo it.</source><translation>修改任一设置，即可看到差异、相应命令及回滚方法。</translation></message>
<message><source>Changes</source><translation>更改</translation></message>
<message><source>Choose a preset</source><translation>选择预设</translation></message>
<message><source>Close</source><translation>关闭</translation></message>
<message><source>Compacted. All store files now follow the settings.</source><translation>Compaction 已完成，所有 StoreFile 均已采用新设置。</translation></message>
<message><source>Delete a column family</source><translation>删除列族</translation></message>
<message><source>Delete and apply</source><translation>删除并应用</translation></message>
<message><source>Do all servers have the codec?</source><translation>所有服务器都支持该压缩算法吗？</translation></message>
<message><source>Families</source><translation>列族</translation></message>
<message><source>Find best</source><translation>寻找最优</translation></message>
<message><source>Go on in the background</source><translation>转到后台继续</translation></message>
<message><source>HBase counts each region in whole megabytes, so a saving in regions under 2 MB does not show.</source><translation>HBase 按整 MB 统计每个 Region，因此小于 2 MB 的 Region 看不出节省了多少。</translation></message>
<message><source>It is not yet in use on %1 of %2 region servers, such as %3.</source><translation>%2 台 RegionServer 中有 %1 台尚未用过它，如 %3。</translation></message>
<message><source>Major compact…</source><translation>执行 Major Compaction…</translation></message>
<message><source>Measure</source><translation>实测</translation></message>
<message><source>Mend it to see the changes and their command.</source><translation>修正后即可看到更改及其命令。</translation></message>
<message><source>No changes yet</source><translation>尚无更改</translation></message>
<message><source>Nothing was applied, because the table has been changed meanwhile. Your edits now stand against its new settings: check them and apply again.</source><translation>该表在此期间已被修改，因此未应用任何更改。你的修改现已基于表的新设置，请检查后重新应用。</translation></message>
<message><source>Of %1 sampled cells, %2 would go.</source><translation>采样的 %1 个单元格中，有 %2 个将被清除。</translation></message>
<message><source>Preset for this family</source><translation>此列族的预设</translation></message>
<message><source>Reading the table…</source><translation>正在读取表…</translation></message>
<message><source>Review and apply…</source><translation>检查并应用…</translation></message>
<message><source>Sampling the table to see how much…</source><translation>正在对表采样，估算影响范围…</translation></message>
<message><source>Stop</source><translation>停止</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The master does not say whether it has %1.</source><translation>Master 未表明是否支持 %1。</translation></message>
<message><source>The master has %1.</source><translation>Master 支持 %1。</translation></message>
<message><source>The table no longer has the family %1.</source><translation>表中已不存在列族 %1。</translation></message>
<message><source>The table was not read</source><translation>未能读取该表</translation></message>
<message><source>They have it</source><translation>都支持</translation></message>
<message><source>They took %1 and now take %2.</source><translation>原先占用 %1，现在占用 %2。</translation></message>
<message><source>This change can lose data</source><translation>此更改可能丢失数据</translation></message>
<message><source>Try again</source><translation>重试</translation></message>
<message><source>Tune the table</source><translation>表调优</translation></message>
<message><source>Versions</source><translation>版本</translation></message>
<message><source>What a change would do</source><translation>更改的效果</translation></message>
<message><source>What to edit</source><translation>编辑对象</translation></message>
<message><source>Working</source><translation>正在处理</translation></message>
</context><context><name>rl::MeasurePage</name>
<message><source>%1×</source><translation>%1×</translation></message>
<message><source>Bars are for the sample as one file. Gets ask for one column and find no data block in the cache. Speeds are this computer's, with no disk or network.</source><translation>条形图按样本写成单个文件计算。Get 只读一列，且数据块均未命中缓存。速度为本机实测，不含磁盘和网络开销。</translation></message>
<message><source>Blocks read for a hit</source><translation>命中时读取的块数</translation></message>
<message><source>Blocks read for a miss</source><translation>未命中时读取的块数</translation></message>
<message><source>Bloom filter memory</source><translation>布隆过滤器内存</translation></message>
<message><source>Bytes read for a hit</source><translation>命中时读取的字节数</translation></message>
<message><source>Cells scanned a second</source><translation>每秒扫描的单元格数</translation></message>
<message><source>Change a setting to compare it with these</source><translation>修改任一设置，即可与这些结果对比</translation></message>
<message><source>Gets a second</source><translation>每秒 Get 次数</translation></message>
<message><source>In the whole table, this family comes to about %1 on disk, and %2 of index and Bloom filters.</source><translation>推算到全表，此列族的磁盘占用约为 %1，索引和布隆过滤器约为 %2。</translation></message>
<message><source>In the whole table, this family would take about %1 on disk instead of %2, and %3 of index and Bloom filters instead of %4.</source><translation>推算到全表，此列族的磁盘占用将从 %2 变为约 %1，索引和布隆过滤器将从 %4 变为 %3。</translation></message>
<message><source>Index memory</source><translation>索引内存</translation></message>
<message><source>Measure</source><translation>实测</translation></message>
<message><source>Measure the settings on this table's cells</source><translation>用此表的数据实测各项设置</translation></message>
<message><source>Measurements</source><translation>实测结果</translation></message>
<message><source>Present</source><translation>当前</translation></message>
<message><source>Proposed</source><translation>修改后</translation></message>
<message><source>Reads about 8 MB from across the regions, and writes it as store files in memory under the present and the proposed settings.</source><translation>从各 Region 共读取约 8 MB 数据，分别按当前设置和修改后的设置在内存中写成 StoreFile。</translation></message>
<message><source>Size on disk</source><translation>磁盘占用</translation></message>
<message><source>So there is no projection for the whole table.</source><translation>因此无法推算全表的大小。</translation></message>
<message><source>The files would be %1 smaller</source><translation>文件将缩小 %1</translation></message>
<message><source>The files would be %1% larger</source><translation>文件将增大 %1%</translation></message>
<message><source>The files would keep their size</source><translation>文件大小将保持不变</translation></message>
<message><source>The present codec cannot be measured here</source><translation>本机无法实测当前的压缩算法</translation></message>
<message><source>Too little of the table is in store files to project its size. Flush it, and sample again.</source><translation>表中已写入 StoreFile 的数据太少，无法推算大小。请刷写后重新采样。</translation></message>
<message><source>new</source><translation>新增</translation></message>
<message><source>same</source><translation>不变</translation></message>
</context><context><name>rl::SweepPage</name>
<message><source>Balanced</source><translation>均衡</translation></message>
<message><source>Block</source><translation>块大小</translation></message>
<message><source>Codec</source><translation>压缩算法</translation></message>
<message><source>Combinations</source><translation>组合</translation></message>
<message><source>Encoding</source><translation>编码</translation></message>
<message><source>Fastest gets</source><translation>Get 最快</translation></message>
<message><source>Fastest scans</source><translation>扫描最快</translation></message>
<message><source>Find best</source><translation>寻找最优</translation></message>
<message><source>Find the best codec, encoding and block size</source><translation>寻找最优的压缩算法、编码和块大小</translation></message>
<message><source>Gets a second, by size on disk</source><translation>每秒 Get 次数与磁盘占用的关系</translation></message>
<message><source>Gets/s</source><translation>Get/秒</translation></message>
<message><source>Of now</source><translation>相对当前</translation></message>
<message><source>Present</source><translation>当前</translation></message>
<message><source>Samples the table, tries about 100 combinations on 1 MB of it, and shows what each gives up in speed for its size.</source><translation>对表采样，用其中 1 MB 数据试验约 100 种组合，展示每种组合在大小与速度之间的取舍。</translation></message>
<message><source>Scan/s</source><translation>扫描/秒</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Sizes are of at most 1 MB of the sample. Up and left is better; no other beats those on the line at both.</source><translation>体积按最多 1 MB 的样本计。越靠左上越好；连线上的组合没有被其他组合在两方面同时超过。</translation></message>
<message><source>Smallest</source><translation>体积最小</translation></message>
<message><source>Use the selected settings</source><translation>使用所选设置</translation></message>
</context><context><name>rl::TableOptions</name>
<message><source>With this durability, a server's crash loses writes that were acknowledged.</source><translation>在此持久化级别下，服务器宕机会丢失已确认的写入。</translation></message>
</context><context><name>rl::VersionsPage</name>
<message><source>%1 sampled rows would have no cell of this family left.</source><translation>有 %1 个采样行将不再有此列族的任何单元格。</translation></message>
<message><source>1 day</source><translation>1 天</translation></message>
<message><source>1 h</source><translation>1 小时</translation></message>
<message><source>1 min</source><translation>1 分钟</translation></message>
<message><source>1 s</source><translation>1 秒</translation></message>
<message><source>1 year</source><translation>1 年</translation></message>
<message><source>10 min</source><translation>10 分钟</translation></message>
<message><source>10 s</source><translation>10 秒</translation></message>
<message><source>10 years</source><translation>10 年</translation></message>
<message><source>30 days</source><translation>30 天</translation></message>
<message><source>50 years</source><translation>50 年</translation></message>
<message><source>6 h</source><translation>6 小时</translation></message>
<message><source>7 days</source><translation>7 天</translation></message>
<message><source>90 days</source><translation>90 天</translation></message>
<message><source>Age</source><translation>距今</translation></message>
<message><source>All sampled versions,&#10;up to %1 a bar</source><translation>全部采样版本，&#10;每柱最多 %1 个</translation></message>
<message><source>Change VERSIONS, MIN_VERSIONS or TTL to see what would go.</source><translation>修改 VERSIONS、MIN_VERSIONS 或 TTL，即可看到哪些数据会被清除。</translation></message>
<message><source>Every sampled row keeps a cell of this family.</source><translation>每个采样行都仍保有此列族的单元格。</translation></message>
<message><source>Kept: %1</source><translation>保留：%1</translation></message>
<message><source>Lost, beyond VERSIONS: %1</source><translation>超出 VERSIONS 而丢失：%1</translation></message>
<message><source>Lost, past the TTL: %1</source><translation>超过 TTL 而丢失：%1</translation></message>
<message><source>Past the TTL, kept by MIN_VERSIONS: %1</source><translation>超过 TTL，因 MIN_VERSIONS 保留：%1</translation></message>
<message><source>Shows what VERSIONS, MIN_VERSIONS and TTL keep of a sample.</source><translation>用样本展示 VERSIONS、MIN_VERSIONS 和 TTL 会保留哪些数据。</translation></message>
<message><source>These settings keep all %1 sampled cells</source><translation>这些设置会保留全部 %1 个采样单元格</translation></message>
<message><source>These settings lose %1 of %2 sampled cells (%3)</source><translation>这些设置会丢失 %2 个采样单元格中的 %1 个（%3）</translation></message>
<message><source>Versions by age</source><translation>按写入时长统计的版本</translation></message>
<message><source>Which versions stay</source><translation>哪些版本会保留</translation></message>
</context>
</TS>
