<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context><name>Prose</name>
<message><source>%1: %2</source><translation>%1：%2</translation></message>
<message><source>, </source><comment>between clauses</comment><translation>，</translation></message>
<message><source>, </source><comment>between names</comment><translation>、</translation></message>
</context><context><name>Text</name>
<message><source>%1 To compact the rest of %2, start at the key %3</source><translation>%1如需对 %2 的其余部分执行 Compaction，请从行键 %3 开始</translation></message>
<message><source>%1 is %2 characters of text, not a number. Write a byte as \xNN.</source><translation>%1 是 %2 个字符的文本，不是数字。字节请写作 \xNN。</translation></message>
<message><source>%1 on %2</source><translation>%2 上的 %1</translation></message>
<message><source>Cannot read the activity log: %1.</source><translation>无法读取操作日志：%1。</translation></message>
<message><source>Cannot write the activity log in %1: %2.</source><translation>无法在 %1 中写入操作日志：%2。</translation></message>
<message><source>Choose a splits file to see its regions.</source><translation>选择分区点文件后即可看到 Region 划分。</translation></message>
<message><source>Give the family a name.</source><translation>请填写列族名。</translation></message>
<message><source>Keys sort as bytes, not as numbers: %1 comes before %2. Leading zeros keep numbers in order.</source><translation>行键按字节而非数值排序：%1 排在 %2 之前。在数字前补零可保持数值顺序。</translation></message>
<message><source>Only the trial region was compacted. To compact the rest of %1, start at the key %2</source><translation>仅对试验的 Region 执行了 Compaction。如需处理 %1 的其余部分，请从行键 %2 开始</translation></message>
<message><source>The connection is not open. Open it in the navigator and try again.</source><translation>连接未打开。请在导航栏中打开后重试。</translation></message>
<message><source>The file holds no keys, so the table gets one region.</source><translation>文件中没有分区点，表将只有一个 Region。</translation></message>
<message><source>The region has split or merged meanwhile. Choose it again.</source><translation>该 Region 在此期间已拆分或合并。请重新选择。</translation></message>
<message><source>The table has no region on that side at the moment. Try again shortly.</source><translation>该方向暂时没有相邻的 Region。请稍后重试。</translation></message>
<message><source>There is a family %1 already.</source><translation>列族 %1 已存在。</translation></message>
<message><source>With keys of decimal digits, %1 of the %2 regions stay empty. Try the algorithm DecimalStringSplit.</source><translation>如果行键是十进制数字，%2 个 Region 中将有 %1 个为空。可试试 DecimalStringSplit 算法。</translation></message>
<message><source>With keys of hex digits, %1 of the %2 regions stay empty. Try the algorithm HexStringSplit.</source><translation>如果行键是十六进制字符，%2 个 Region 中将有 %1 个为空。可试试 HexStringSplit 算法。</translation></message>
</context><context><name>Units</name>
<message><source>%1 d</source><translation>%1 天</translation></message>
<message><source>%1 h</source><translation>%1 小时</translation></message>
<message><source>%1 min</source><translation>%1 分钟</translation></message>
<message><source>%1 ms</source><translation>%1 毫秒</translation></message>
<message><source>%1 s</source><translation>%1 秒</translation></message>
</context><context><name>rl::AttachedDesigns</name>
<message><source>Attaching a design</source><translation>正在关联设计</translation></message>
</context><context><name>rl::Banner</name>
<message><source>Dismiss</source><translation>关闭</translation></message>
</context><context><name>rl::ChoiceList</name>
<message><source>Choices</source><translation>选项</translation></message>
</context><context><name>rl::CommandBox</name>
<message><source>Copy the command</source><translation>复制命令</translation></message>
<message><source>Shell command</source><translation>Shell 命令</translation></message>
<message><source>The shell command appears here.</source><translation>Shell 命令会显示在这里。</translation></message>
</context><context><name>rl::ConfirmDialog</name>
<message><source>Cluster</source><translation>集群</translation></message>
<message><source>Connection</source><translation>连接</translation></message>
<message><source>Target</source><translation>操作对象</translation></message>
<message><source>Type %1 to confirm</source><translation>输入 %1 以确认</translation></message>
</context><context><name>rl::ConnectionBadge</name>
<message><source>1 hour</source><translation>1 小时</translation></message>
<message><source>15 minutes</source><translation>15 分钟</translation></message>
<message><source>5 minutes</source><translation>5 分钟</translation></message>
<message><source>8 hours</source><translation>8 小时</translation></message>
<message><source>For how long</source><translation>解锁时长</translation></message>
<message><source>Lock</source><translation>锁定</translation></message>
<message><source>Phoenix guard off</source><translation>Phoenix 保护已关闭</translation></message>
<message><source>This window may then write, alter and drop. It locks again by itself, which also stops an import or a compaction that is still running.</source><translation>解锁后，本窗口可以写入数据、修改表和删除表。到期会自动重新锁定，届时仍在运行的导入或 Compaction 也会停止。</translation></message>
<message><source>Unlock</source><translation>解锁</translation></message>
<message><source>Unlock for changes</source><translation>解锁以进行更改</translation></message>
<message><source>Unlock…</source><translation>解锁…</translation></message>
<message><source>no answer</source><translation>无响应</translation></message>
<message><source>read-only</source><translation>只读</translation></message>
<message><source>unlocked for %1 min</source><translation>已解锁，剩余 %1 分钟</translation></message>
<message><source>unlocked for %1 s</source><translation>已解锁，剩余 %1 秒</translation></message>
</context><context><name>rl::Cures</name>
<message><source>"%1" is read-only. Unlock it, or copy these commands for someone who may run them.</source><translation>“%1”为只读。请解锁，或复制这些命令交给有权限的人执行。</translation></message>
</context><context><name>rl::Dialog</name>
<message><source>Cancel</source><translation>取消</translation></message>
</context><context><name>rl::FamilyChanges</name>
<message><source>(table)</source><translation>（表）</translation></message>
<message><source>Every cell of family %1 is deleted.</source><translation>列族 %1 的所有单元格都将被删除。</translation></message>
<message><source>Family %1 is replicated to another cluster, which does not get this change.</source><translation>列族 %1 会复制到其他集群，但此更改不会同步过去。</translation></message>
<message><source>In family %1, cells older than %2 expire at once.</source><translation>列族 %1 中，写入超过 %2的单元格会立即过期。</translation></message>
<message><source>In family %1, deleted cells that were kept for reads of earlier times can go.</source><translation>列族 %1 中，为读取历史时刻而保留的已删除单元格可能被清除。</translation></message>
<message><source>In family %1, deletes that were already made can hide other versions than now.</source><translation>列族 %1 中，已执行的删除所屏蔽的版本可能与现在不同。</translation></message>
<message><source>In family %1, each cell loses all versions but the newest %2.</source><translation>列族 %1 中，每个单元格只保留最新的 %2 个版本，其余都将丢失。</translation></message>
<message><source>In family %1, values that lie in MOB files can no longer be read. First raise MOB_THRESHOLD above them all and run a major compaction.</source><translation>列族 %1 中，存放在 MOB 文件里的值将无法读取。请先把 MOB_THRESHOLD 调到大于所有这些值，并执行 Major Compaction。</translation></message>
<message><source>In family %1, versions older than %2 expire at once, except the newest %3 of each cell.</source><translation>列族 %1 中，写入超过 %2的版本会立即过期，每个单元格最新的 %3 个版本除外。</translation></message>
<message><source>family deleted</source><translation>列族已删除</translation></message>
<message><source>new family</source><translation>新列族</translation></message>
<message><source>not set</source><translation>未设置</translation></message>
<message><source>server's</source><translation>服务器默认</translation></message>
</context><context><name>rl::FamilyEditor</name>
<message><source>%1 (to delete)</source><translation>%1（待删除）</translation></message>
<message><source>A major compaction still writes %1, as the family has a codec of compactions.</source><translation>该列族单独设置了 Compaction 的压缩算法，Major Compaction 仍会以 %1 写出。</translation></message>
<message><source>A table needs at least one family.</source><translation>表至少要有一个列族。</translation></message>
<message><source>Add family</source><translation>添加列族</translation></message>
<message><source>Apply deletes this family with all its cells.</source><translation>应用后将删除此列族及其所有单元格。</translation></message>
<message><source>Bloom prefix length</source><translation>布隆前缀长度</translation></message>
<message><source>Column families</source><translation>列族</translation></message>
<message><source>Delete</source><translation>删除</translation></message>
<message><source>Family name</source><translation>列族名</translation></message>
<message><source>How many bytes at the start of a row key the filter looks at.</source><translation>过滤器取行键开头的多少个字节。</translation></message>
<message><source>Keep</source><translation>保留</translation></message>
<message><source>Keep it short: it is stored with every cell.</source><translation>名称宜短：每个单元格都会存一份。</translation></message>
<message><source>MIN_VERSIONS has no effect while the TTL is FOREVER.</source><translation>TTL 为 FOREVER 时，MIN_VERSIONS 不起作用。</translation></message>
<message><source>Nothing expires, as MIN_VERSIONS equals VERSIONS.</source><translation>MIN_VERSIONS 等于 VERSIONS，数据不会过期。</translation></message>
<message><source>On a cluster only</source><translation>仅集群支持</translation></message>
<message><source>Once values lie in MOB files, turning IS_MOB off again makes them unreadable.</source><translation>值写入 MOB 文件后，再关闭 IS_MOB 会使这些值无法读取。</translation></message>
<message><source>Remove</source><translation>移除</translation></message>
<message><source>Show</source><translation>查看</translation></message>
<message><source>With the block cache off, IN_MEMORY keeps none of the family's data in it.</source><translation>块缓存关闭时，IN_MEMORY 不会缓存该列族的任何数据。</translation></message>
<message><source>unnamed</source><translation>未命名</translation></message>
</context><context><name>rl::FindingCard</name>
<message><source>%1 on %2</source><translation>%1，位于 %2</translation></message>
<message><source>%1…</source><translation>%1…</translation></message>
<message><source>Browse rows</source><translation>浏览行</translation></message>
<message><source>Critical</source><translation>严重</translation></message>
<message><source>Details</source><translation>详情</translation></message>
<message><source>Ended</source><translation>已结束</translation></message>
<message><source>Ended · as it was at %1</source><translation>已结束 · %1 时的情况</translation></message>
<message><source>Hot region</source><translation>热点 Region</translation></message>
<message><source>Hot region at %1</source><translation>%1 时的热点 Region</translation></message>
<message><source>Note</source><translation>提示</translation></message>
<message><source>Show on the map</source><translation>在图上显示</translation></message>
<message><source>Try in key lab</source><translation>在行键实验室中试验</translation></message>
<message><source>Use the suggested splits</source><translation>使用建议的分区点</translation></message>
<message><source>Warning</source><translation>警告</translation></message>
<message><source>What to do</source><translation>处理建议</translation></message>
</context><context><name>rl::FindingsPane</name>
<message><source>A design is judged once it has data.</source><translation>设计有了数据后才会进行诊断。</translation></message>
<message><source>A table is judged once it gets %1 reads or writes a second.</source><translation>表的读写达到每秒 %1 次后才会进行诊断。</translation></message>
<message><source>Busiest regions, %1</source><translation>最繁忙的 Region（%1）</translation></message>
<message><source>Busiest regions, by start key</source><translation>最繁忙的 Region（按起始键列出）</translation></message>
<message><source>Copy a report for a ticket</source><translation>复制报告，用于提交工单</translation></message>
<message><source>Done</source><translation>已完成</translation></message>
<message><source>Filtered reads by server, %1</source><translation>各服务器被过滤的读取（%1）</translation></message>
<message><source>Findings</source><translation>诊断结果</translation></message>
<message><source>Healthy</source><translation>健康</translation></message>
<message><source>Its progress and Stop are in the status line.</source><translation>可在状态栏中查看进度或停止。</translation></message>
<message><source>Load by server</source><translation>各服务器负载</translation></message>
<message><source>No hotspot</source><translation>没有热点</translation></message>
<message><source>No keys yet</source><translation>暂无行键</translation></message>
<message><source>No region or server takes enough of the load to hold the others up.</source><translation>没有哪个 Region 或服务器的负载高到拖累整体。</translation></message>
<message><source>Quiet</source><translation>空闲</translation></message>
<message><source>Reads by server, %1</source><translation>各服务器读取（%1）</translation></message>
<message><source>Requests by server, %1</source><translation>各服务器请求（%1）</translation></message>
<message><source>Running</source><translation>正在执行</translation></message>
<message><source>The report is on the clipboard.</source><translation>报告已复制到剪贴板。</translation></message>
<message><source>The writes spread over the regions, at each moment and overall.</source><translation>无论是每个时刻还是整体，写入都均匀分散在各 Region。</translation></message>
<message><source>Waiting for the next sample.</source><translation>正在等待下一次采样。</translation></message>
<message><source>Writes by server, %1</source><translation>各服务器写入（%1）</translation></message>
<message><source>now</source><translation>当前</translation></message>
<message><source>overall</source><translation>总体</translation></message>
</context><context><name>rl::HeatLegend</name>
<message><source>Colour scale</source><translation>色标</translation></message>
<message><source>From %1 to %2</source><translation>从 %1 到 %2</translation></message>
<message><source>What one region has or gets. The scale leaves room above an even load, so only a hotspot gets the brightest colours.</source><translation>表示单个 Region 的量。色标在均匀负载之上留有余量，只有热点才会显示为最亮的颜色。</translation></message>
</context><context><name>rl::HeatmapWidget</name>
<message><source>%1 filtered reads/s</source><translation>被过滤的读取 %1 次/秒</translation></message>
<message><source>%1 in MemStores</source><translation>MemStore 共 %1</translation></message>
<message><source>%1 in store files</source><translation>StoreFile 共 %1</translation></message>
<message><source>%1 reads/s</source><translation>读取 %1 次/秒</translation></message>
<message><source>%1 requests/s</source><translation>请求 %1 次/秒</translation></message>
<message><source>%1 rows</source><translation>%1 行</translation></message>
<message><source>%1 store files</source><translation>%1 个 StoreFile</translation></message>
<message><source>%1 writes/s</source><translation>写入 %1 次/秒</translation></message>
<message><source>%1 · %2 of all tables</source><translation>%1 · 占所有表的 %2</translation></message>
<message><source>%1 · %2 of table</source><translation>%1 · 占全表的 %2</translation></message>
<message><source>%1, peak %2</source><translation>%1，峰值 %2</translation></message>
<message><source>(end)</source><translation>（终点）</translation></message>
<message><source>(start)</source><translation>（起点）</translation></message>
<message><source>1 row</source><translation>1 行</translation></message>
<message><source>1 store file</source><translation>1 个 StoreFile</translation></message>
<message><source>Compacting</source><translation>Compaction 中</translation></message>
<message><source>Enter zooms in</source><translation>按 Enter 放大</translation></message>
<message><source>Estimated, within the region %1</source><translation>估算值，位于 Region %1 内</translation></message>
<message><source>Heatmap of load by region and time</source><translation>按 Region 和时间显示负载的热力图</translation></message>
<message><source>Its counters started again: it split, moved or was reopened.</source><translation>计数器已重置：该 Region 发生过拆分、迁移或重新打开。</translation></message>
<message><source>Let go to zoom in</source><translation>松开即可放大</translation></message>
<message><source>Merged from several regions</source><translation>由多个 Region 合并而来</translation></message>
<message><source>Moved from %1</source><translation>从 %1 迁入</translation></message>
<message><source>No data</source><translation>无数据</translation></message>
<message><source>Not on %1 at this time</source><translation>此时不在 %1 上</translation></message>
<message><source>Nothing was recorded here.</source><translation>此处没有记录。</translation></message>
<message><source>Peak %1, mean %2</source><translation>峰值 %1，均值 %2</translation></message>
<message><source>Split from %1</source><translation>由 %1 拆分而来</translation></message>
<message><source>The highest of %1 ranges here. Zoom in to see each.</source><translation>此处有 %1 个区间，显示的是最高值。放大可逐个查看。</translation></message>
</context><context><name>rl::OptionRow</name>
<message><source>%1 (unavailable)</source><translation>%1（不可用）</translation></message>
<message><source>Not set</source><translation>未设置</translation></message>
<message><source>Off</source><translation>关</translation></message>
<message><source>On</source><translation>开</translation></message>
<message><source>Server's setting</source><translation>服务器默认</translation></message>
</context><context><name>rl::PhoenixOverride</name>
<message><source>Allow direct changes</source><translation>允许直接修改</translation></message>
<message><source>Change a Phoenix table directly?</source><translation>直接修改 Phoenix 表？</translation></message>
<message><source>Your change was refused, because Phoenix maintains this table. A change that bypasses Phoenix can leave its indexes and its catalogue wrong, and with them the answers to queries.&#10;&#10;If you allow direct changes, make yours again. They stay allowed for this table until you disconnect.</source><translation>此表由 Phoenix 维护，更改已被拒绝。绕过 Phoenix 的更改可能破坏其索引和系统目录，导致查询结果出错。&#10;&#10;允许直接修改后，请重新执行更改。断开连接前，对此表一直有效。</translation></message>
</context><context><name>rl::RegionActions</name>
<message><source>%1 is not a live server. Choose another.</source><translation>%1 不是在线的服务器。请另选一台。</translation></message>
<message><source>%1 is read-only</source><translation>%1 为只读</translation></message>
<message><source>&amp;Browse the region's rows</source><translation>浏览该 Region 的行(&amp;B)</translation></message>
<message><source>&amp;Compact the region</source><translation>执行 Compaction(&amp;C)</translation></message>
<message><source>&amp;Flush the region</source><translation>刷写 Region(&amp;F)</translation></message>
<message><source>&amp;Move the region…</source><translation>迁移 Region(&amp;M)…</translation></message>
<message><source>&amp;Split the region…</source><translation>拆分 Region(&amp;S)…</translation></message>
<message><source>A server that the master chooses</source><translation>由 Master 选择</translation></message>
<message><source>Both regions are offline for a moment, and come back as one.</source><translation>两个 Region 都会短暂下线，随后合为一个重新上线。</translation></message>
<message><source>Compact</source><translation>执行</translation></message>
<message><source>Copy the region's &amp;name</source><translation>复制 Region 名称(&amp;N)</translation></message>
<message><source>Every store file of the region is rewritten, which keeps the disks busy. Deleted, expired and surplus versions are removed for good.</source><translation>将重写该 Region 的所有 StoreFile，期间磁盘 I/O 较高。已删除、已过期和超出版本数的数据会被永久清除。</translation></message>
<message><source>Flushed %1.</source><translation>已刷写 %1。</translation></message>
<message><source>Looking for the neighbour…</source><translation>正在查找相邻的 Region…</translation></message>
<message><source>Ma&amp;jor compact the region…</source><translation>执行 Major Compaction(&amp;J)…</translation></message>
<message><source>Major compaction</source><translation>Major Compaction</translation></message>
<message><source>Merge</source><translation>合并</translation></message>
<message><source>Merge two regions</source><translation>合并两个 Region</translation></message>
<message><source>Merge with the &amp;previous region…</source><translation>与上一个 Region 合并(&amp;P)…</translation></message>
<message><source>Merge with the ne&amp;xt region…</source><translation>与下一个 Region 合并(&amp;X)…</translation></message>
<message><source>Merged %1 with its neighbour.</source><translation>已将 %1 与相邻的 Region 合并。</translation></message>
<message><source>Move</source><translation>迁移</translation></message>
<message><source>Move &amp;to</source><translation>迁移到(&amp;T)</translation></message>
<message><source>Move a region</source><translation>迁移 Region</translation></message>
<message><source>Moved %1 to %2.</source><translation>已将 %1 迁移到 %2。</translation></message>
<message><source>Moved %1.</source><translation>已迁移 %1。</translation></message>
<message><source>New server</source><translation>目标服务器</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Region</source><translation>Region</translation></message>
<message><source>Requested a compaction of %1.</source><translation>已请求对 %1 执行 Compaction。</translation></message>
<message><source>Requested a major compaction of %1.</source><translation>已请求对 %1 执行 Major Compaction。</translation></message>
<message><source>Server</source><translation>服务器</translation></message>
<message><source>Split</source><translation>拆分</translation></message>
<message><source>Split %1.</source><translation>已拆分 %1。</translation></message>
<message><source>Split &amp;at</source><translation>拆分点(&amp;A)</translation></message>
<message><source>Split a region</source><translation>拆分 Region</translation></message>
<message><source>Split key</source><translation>拆分点</translation></message>
<message><source>The key must lie after the region's start and before its end.</source><translation>拆分点必须大于 Region 的起始键且小于其结束键。</translation></message>
<message><source>The middle of its data</source><translation>数据的中点</translation></message>
<message><source>The region is flushed and is offline for a moment. On its new server it starts with an empty cache, and its files are not local until a major compaction. The balancer may move it again.</source><translation>该 Region 会先刷写并短暂下线。迁到新服务器后缓存为空，文件在 Major Compaction 之前也不在本地。均衡器可能再次迁移它。</translation></message>
<message><source>The region is flushed, and its writes wait until it has opened again.</source><translation>该 Region 会先刷写，对它的写入将等待其重新打开。</translation></message>
<message><source>The region is offline for a moment, and comes back as two on the same server.</source><translation>该 Region 会短暂下线，随后在同一台服务器上以两个 Region 重新上线。</translation></message>
<message><source>There is no other live server.</source><translation>没有其他在线的服务器。</translation></message>
<message><source>With</source><translation>合并对象</translation></message>
<message><source>the region %1 of %2</source><translation>%2 的 Region %1</translation></message>
</context><context><name>rl::RegionGrid</name>
<message><source>&lt; 1 MB</source><translation>&lt; 1 MB</translation></message>
<message><source>A major compaction is running</source><translation>正在执行 Major Compaction</translation></message>
<message><source>End key</source><translation>结束键</translation></message>
<message><source>Files</source><translation>文件数</translation></message>
<message><source>Filtered/s</source><translation>过滤/秒</translation></message>
<message><source>Find by row key, server or region name</source><translation>按行键、服务器或 Region 名称查找</translation></message>
<message><source>Find by table, start key, server or region name</source><translation>按表、起始键、服务器或 Region 名称查找</translation></message>
<message><source>It is compacting</source><translation>正在执行 Compaction</translation></message>
<message><source>Its part of all reads and writes</source><translation>在全部读写中的占比</translation></message>
<message><source>Load</source><translation>负载</translation></message>
<message><source>Locality</source><translation>本地化率</translation></message>
<message><source>MemStore</source><translation>MemStore</translation></message>
<message><source>On disk</source><translation>磁盘占用</translation></message>
<message><source>Reads/s</source><translation>读/秒</translation></message>
<message><source>Region &amp;actions</source><translation>Region 操作(&amp;A)</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Rows a second that were read and then dropped by a filter</source><translation>每秒读取后被过滤器丢弃的行数</translation></message>
<message><source>Rows read a second</source><translation>每秒读取的行数</translation></message>
<message><source>Rows since the region opened: %1</source><translation>Region 打开以来的行数：%1</translation></message>
<message><source>Rows written a second</source><translation>每秒写入的行数</translation></message>
<message><source>Server</source><translation>服务器</translation></message>
<message><source>Start key</source><translation>起始键</translation></message>
<message><source>Store files. A dot marks a region that is compacting.</source><translation>StoreFile 数量。圆点表示该 Region 正在执行 Compaction。</translation></message>
<message><source>Table</source><translation>表</translation></message>
<message><source>The part of its files that lies on its server's own disks</source><translation>其文件位于所在服务器本地磁盘上的比例</translation></message>
<message><source>Writes/s</source><translation>写/秒</translation></message>
<message><source>not served</source><translation>未上线</translation></message>
</context><context><name>rl::SplitEditor</name>
<message><source> regions</source><translation> 个 Region</translation></message>
<message><source>%1 In all, %2 keys are repeated.</source><translation>%1共有 %2 个分区点重复。</translation></message>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1 · %2 empty</source><translation>%1 · %2 个为空</translation></message>
<message><source>%1 · the fullest has %2</source><translation>%1 · 最大占比 %2</translation></message>
<message><source>%1, drawn %2 to a block</source><translation>%1，每格代表 %2 个</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>Algorithm</source><translation>算法</translation></message>
<message><source>Choose a file of row keys, one a line</source><translation>选择行键文件（每行一个）</translation></message>
<message><source>Choose a file of row keys, one a line, to see each region's share of them</source><translation>选择一个行键文件（每行一个），查看各 Region 的占比</translation></message>
<message><source>Choose a splits file</source><translation>选择分区点文件</translation></message>
<message><source>Choose…</source><translation>选择…</translation></message>
<message><source>Done</source><translation>已完成</translation></message>
<message><source>Drag a boundary; double-click to add or remove one.</source><translation>拖动可移动边界，双击可添加或删除。</translation></message>
<message><source>Drawing of the regions</source><translation>Region 划分示意图</translation></message>
<message><source>Edit as keys</source><translation>转为手动编辑</translation></message>
<message><source>Edit…</source><translation>编辑…</translation></message>
<message><source>End key</source><translation>结束键</translation></message>
<message><source>File</source><translation>文件</translation></message>
<message><source>First key</source><translation>首个分区点</translation></message>
<message><source>For keys that start with evenly spread decimal digits, such as a reversed number.</source><translation>适用于以均匀分布的十进制数字开头的行键，如反转后的号码。</translation></message>
<message><source>For keys that start with evenly spread raw bytes, such as a binary hash. Text keys reach few of these regions.</source><translation>适用于以均匀分布的原始字节开头的行键，如二进制哈希。文本行键只会落入其中少数几个 Region。</translation></message>
<message><source>For keys that start with lower-case hex digits, such as an MD5 in hex.</source><translation>适用于以小写十六进制字符开头的行键，如十六进制的 MD5。</translation></message>
<message><source>Keys</source><translation>手动输入</translation></message>
<message><source>Last key</source><translation>末个分区点</translation></message>
<message><source>List the regions, and give the splits as keys, a file, an algorithm, a range or a pattern</source><translation>列出各 Region，并通过手动输入、文件、算法、区间或模式指定分区点</translation></message>
<message><source>No key can reach %1 of the regions.</source><translation>有 %1 个 Region 不会有行键落入。</translation></message>
<message><source>No key can reach region %1, from %2</source><translation>没有行键能落入 Region %1（从 %2 起）</translation></message>
<message><source>No key can reach region 1, before %1</source><translation>没有行键能落入 Region 1（%1 之前）</translation></message>
<message><source>One key a line, in any order, as for SPLITS_FILE. The command spells the keys out, so it runs without the file.</source><translation>每行一个分区点，顺序不限，格式同 SPLITS_FILE。命令中会列出全部分区点，执行时不再需要此文件。</translation></message>
<message><source>One region lies before the start key and one after the end key. The others divide the bytes between them evenly.</source><translation>起始键之前和结束键之后各有一个 Region，其余 Region 按字节均分两者之间的区间。</translation></message>
<message><source>Pattern</source><translation>模式</translation></message>
<message><source>Range</source><translation>区间</translation></message>
<message><source>Read again</source><translation>重新读取</translation></message>
<message><source>Reading %1…</source><translation>正在读取 %1…</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Regions</source><translation>Region</translation></message>
<message><source>Regions to suggest</source><translation>建议的 Region 数</translation></message>
<message><source>Sample keys and region boundaries</source><translation>样本行键与 Region 边界</translation></message>
<message><source>Sample keys…</source><translation>样本行键…</translation></message>
<message><source>Split at commas</source><translation>按逗号分开</translation></message>
<message><source>Split keys, one a line</source><translation>分区点，每行一个</translation></message>
<message><source>Splits</source><translation>预分区</translation></message>
<message><source>Start key</source><translation>起始键</translation></message>
<message><source>Step</source><translation>步长</translation></message>
<message><source>Suggest splits</source><translation>推荐分区点</translation></message>
<message><source>That is too much to paste. A table can start with %1 regions at most; give more than %2 of keys as a file.</source><translation>粘贴的内容过多。新表最多 %1 个 Region；分区点超过 %2 时请改用文件。</translation></message>
<message><source>The number counts up and the rest stays. As | sorts after letters, digits and _, the key 001| closes bucket 001.</source><translation>数字递增，其余部分不变。| 排在字母、数字和 _ 之后，因此分区点 001| 正好是桶 001 的结尾。</translation></message>
<message><source>The shortest keys that divide the sample evenly into that many regions</source><translation>用最短的分区点，把样本均分为指定数量的 Region</translation></message>
<message><source>This looks like a list, but a line is one key, commas and all.</source><translation>这看起来像一个列表，但每行只算一个分区点，逗号也包含在内。</translation></message>
<message><source>Type or paste one key a line, in any order. Write other bytes as \xNN.</source><translation>每行输入或粘贴一个分区点，顺序不限。其他字节写作 \xNN。</translation></message>
<message><source>Undo the change to the boundaries</source><translation>撤销对边界的更改</translation></message>
<message><source>Use each once</source><translation>去重</translation></message>
<message><source>Way to split</source><translation>预分区方式</translation></message>
<message><source>Zoom in</source><translation>放大</translation></message>
<message><source>Zoom out</source><translation>缩小</translation></message>
</context><context><name>rl::SplitHistogram</name>
<message><source>%1 boundaries</source><translation>%1 个边界</translation></message>
<message><source>Add a boundary here</source><translation>在此添加边界</translation></message>
<message><source>Left and Right choose a boundary, and with Shift move it. Insert adds one and Delete removes it. Plus and minus zoom.</source><translation>左右方向键选择边界，按住 Shift 可移动边界。Insert 添加，Delete 删除，加号和减号缩放。</translation></message>
<message><source>No key can reach it</source><translation>没有行键能落入此 Region</translation></message>
<message><source>Region %1: %2 of the sample&#10;From %3&#10;Up to %4</source><translation>Region %1：占样本的 %2&#10;起始：%3&#10;结束：%4</translation></message>
<message><source>Remove this boundary</source><translation>删除此边界</translation></message>
<message><source>Show all keys</source><translation>显示全部行键</translation></message>
<message><source>Where the keys lie appears here.</source><translation>行键的分布会显示在这里。</translation></message>
<message><source>the first row</source><translation>第一行</translation></message>
<message><source>the last row</source><translation>最后一行</translation></message>
</context><context><name>rl::SplitRegionModel</name>
<message><source>%1 is repeated</source><translation>%1 重复</translation></message>
<message><source>End key</source><translation>结束键</translation></message>
<message><source>Region</source><translation>Region</translation></message>
<message><source>Share</source><translation>占比</translation></message>
<message><source>Start key</source><translation>起始键</translation></message>
<message><source>first row</source><translation>第一行</translation></message>
<message><source>last row</source><translation>最后一行</translation></message>
</context><context><name>rl::SplitStrip</name>
<message><source>One region takes every row</source><translation>所有行都落在一个 Region</translation></message>
<message><source>Region %1&#10;From %2&#10;Up to %3</source><translation>Region %1&#10;起始：%2&#10;结束：%3</translation></message>
<message><source>the first row</source><translation>第一行</translation></message>
<message><source>the last row</source><translation>最后一行</translation></message>
</context><context><name>rl::TableQuestion</name>
<message><source>%1 before, %2 now</source><translation>之前 %1，现在 %2</translation></message>
<message><source>%1 of %2 regions</source><translation>%1/%2 个 Region</translation></message>
<message><source>%1, in %2 regions</source><translation>%1，共 %2 个 Region</translation></message>
<message><source>%1, in 1 region</source><translation>%1，共 1 个 Region</translation></message>
<message><source>&amp;MB a second, at most</source><translation>限速（MB/秒）(&amp;M)</translation></message>
<message><source>&amp;Regions at a time</source><translation>并发 Region 数(&amp;R)</translation></message>
<message><source>&amp;Try one region first, and ask again</source><translation>先试一个 Region，完成后再询问(&amp;T)</translation></message>
<message><source>A few MB a region at most</source><translation>每个 Region 至多几 MB</translation></message>
<message><source>About %1</source><translation>约 %1</translation></message>
<message><source>Check that your application reads it as well as before. Then compact the others, %1 at a time.</source><translation>请确认应用读取它的表现与之前一致，再对其余 Region 执行 Compaction，每次 %1 个。</translation></message>
<message><source>Compact</source><translation>执行</translation></message>
<message><source>Compact the rest</source><translation>处理其余 Region</translation></message>
<message><source>Compacting %1</source><translation>正在对 %1 执行 Compaction</translation></message>
<message><source>Every store file of the table is rewritten, which keeps the disks busy. Deleted, expired and surplus versions are removed for good.</source><translation>将重写该表的所有 StoreFile，期间磁盘 I/O 较高。已删除、已过期和超出版本数的数据会被永久清除。</translation></message>
<message><source>Family %1 is replicated to another cluster, which does not get this change.</source><translation>列族 %1 会复制到其他集群，但此更改不会同步过去。</translation></message>
<message><source>It copies nothing, and keeps the table's files on disk until you delete it. Snapshots in the Table menu restores it.</source><translation>快照不复制数据，删除快照前，表的文件会一直保留在磁盘上。可通过“表 &gt; 快照”恢复。</translation></message>
<message><source>Major compaction</source><translation>Major Compaction</translation></message>
<message><source>No limit</source><translation>不限</translation></message>
<message><source>Reading…</source><translation>正在读取…</translation></message>
<message><source>Region</source><translation>Region</translation></message>
<message><source>RegionLens asks for one region after another, so leave it open. The shell's command asks for all at once.</source><translation>RegionLens 会逐个 Region 发起请求，请保持程序运行。Shell 命令则会一次性请求全部 Region。</translation></message>
<message><source>Regions left</source><translation>剩余 Region</translation></message>
<message><source>Size</source><translation>大小</translation></message>
<message><source>Start at &amp;key</source><translation>起始行键(&amp;K)</translation></message>
<message><source>Start at key</source><translation>起始行键</translation></message>
<message><source>Store files</source><translation>StoreFile</translation></message>
<message><source>Store files, in whole MB</source><translation>StoreFile（按整 MB 计）</translation></message>
<message><source>Take a &amp;snapshot first</source><translation>先创建快照(&amp;S)</translation></message>
<message><source>The families %1 are replicated to another cluster, which does not get this change.</source><translation>列族 %1 会复制到其他集群，但此更改不会同步过去。</translation></message>
<message><source>The first</source><translation>从头开始</translation></message>
<message><source>The table could not be read. %1</source><translation>无法读取该表。%1</translation></message>
<message><source>The trial region is done</source><translation>试验的 Region 已完成</translation></message>
<message><source>Unknown</source><translation>未知</translation></message>
<message><source>Unknown while no region is served</source><translation>没有在线的 Region，大小未知</translation></message>
</context><context><name>rl::WalkControls</name>
<message><source>%1 regions</source><translation>%1 个 Region</translation></message>
<message><source>%1, of unknown size</source><translation>%1，大小未知</translation></message>
<message><source>%1, under 1 MB</source><translation>%1，不足 1 MB</translation></message>
<message><source>%1, up to about %2</source><translation>%1，最多约 %2</translation></message>
<message><source>1 region</source><translation>1 个 Region</translation></message>
<message><source>No limit</source><translation>不限</translation></message>
<message><source>Regions at once</source><translation>并发 Region 数</translation></message>
<message><source>Rows a second</source><translation>每秒行数</translation></message>
</context><context><name>rl::Workspace</name>
<message><source>Altering %1</source><translation>正在修改 %1</translation></message>
<message><source>Balancing</source><translation>正在负载均衡</translation></message>
<message><source>Compacting %1</source><translation>正在对 %1 执行 Compaction</translation></message>
<message><source>Creating %1</source><translation>正在创建 %1</translation></message>
<message><source>Deleting from %1</source><translation>正在删除 %1 中的数据</translation></message>
<message><source>Deleting the snapshot %1</source><translation>正在删除快照 %1</translation></message>
<message><source>Disabling %1</source><translation>正在禁用 %1</translation></message>
<message><source>Dropping %1</source><translation>正在删除 %1</translation></message>
<message><source>Enabling %1</source><translation>正在启用 %1</translation></message>
<message><source>Flushing %1</source><translation>正在刷写 %1</translation></message>
<message><source>Keeping the activity log</source><translation>正在记录操作日志</translation></message>
<message><source>Merging regions of %1</source><translation>正在合并 %1 的 Region</translation></message>
<message><source>Moving a region of %1</source><translation>正在迁移 %1 的 Region</translation></message>
<message><source>Restoring %1</source><translation>正在恢复 %1</translation></message>
<message><source>Splitting %1</source><translation>正在拆分 %1</translation></message>
<message><source>Switching the balancer</source><translation>正在切换均衡器</translation></message>
<message><source>Taking a snapshot of %1</source><translation>正在为 %1 创建快照</translation></message>
<message><source>Truncating %1</source><translation>正在清空 %1</translation></message>
<message><source>Writing a note</source><translation>正在写入备注</translation></message>
<message><source>Writing to %1</source><translation>正在写入 %1</translation></message>
</context>
</TS>
