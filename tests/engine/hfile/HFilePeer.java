import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hbase.Cell;
import org.apache.hadoop.hbase.CellUtil;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.KeyValue;
import org.apache.hadoop.hbase.KeyValueUtil;
import org.apache.hadoop.hbase.PrivateCellUtil;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.io.compress.Compression;
import org.apache.hadoop.hbase.io.compress.zstd.ZstdCodec;
import org.apache.hadoop.hbase.io.hfile.CacheConfig;
import org.apache.hadoop.hbase.io.hfile.HFileContextBuilder;
import org.apache.hadoop.hbase.regionserver.BloomType;
import org.apache.hadoop.hbase.regionserver.HStoreFile;
import org.apache.hadoop.hbase.regionserver.StoreFileInfo;
import org.apache.hadoop.hbase.regionserver.StoreFileReader;
import org.apache.hadoop.hbase.regionserver.StoreFileScanner;
import org.apache.hadoop.hbase.regionserver.StoreFileWriter;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.ChecksumType;
import org.apache.hadoop.io.compress.CompressionInputStream;
import org.apache.hadoop.io.compress.CompressionOutputStream;
import org.apache.hadoop.io.compress.Compressor;
import org.apache.hadoop.io.compress.Decompressor;
import org.apache.hadoop.io.compress.DefaultCodec;

/**
 * Reads store files with HBase's own code, by scan, get and reversed scan, and has HBase write their cells again with
 * the same settings. Any disagreement throws. Each argument is
 * FILE,COPY,BLOCKSIZE,INDEX_BLOCK_SIZE,BLOOM,CHECKSUM,ZSTD. The last is "framed" or "bare".
 */
public final class HFilePeer {
    public static void main(String[] arguments) throws Exception {
        Configuration conf = HBaseConfiguration.create();
        FileSystem files = FileSystem.getLocal(conf).getRaw();
        Thread.currentThread().setContextClassLoader(HFilePeer.class.getClassLoader());
        String layout = "";
        for (String argument : arguments) {
            String[] job = argument.split(",");
            if (!job[6].equals(layout)) {
                layout = job[6];
                conf.set("hbase.io.compress.zstd.codec",
                         (layout.equals("framed") ? ZstdCodec.class : BareZstd.class).getName());
                Compression.Algorithm.ZSTD.reload(conf);
            }
            try {
                BloomType bloom = BloomType.valueOf(job[4]);
                StoreFileInfo info = StoreFileInfo.createStoreFileInfoForHFile(conf, files, new Path(job[0]), true);
                HStoreFile file = new HStoreFile(info, bloom, CacheConfig.DISABLED);
                file.initReader();
                write(read(file.getReader(), bloom), file, conf, files, job);
                file.closeStoreFile(false);
            } catch (Exception failure) {
                throw new IllegalStateException(argument, failure);
            }
        }
    }

    /** Hadoop's own codec needs its native library. This one writes and reads the same plain zstd streams. */
    public static final class BareZstd extends DefaultCodec {
        @Override
        public CompressionInputStream createInputStream(InputStream stored, Decompressor unused) throws IOException {
            return new CompressionInputStream(new ZstdInputStream(stored)) {
                @Override
                public int read() throws IOException {
                    return in.read();
                }
                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    return in.read(bytes, offset, length);
                }
                @Override
                public void resetState() {}
            };
        }

        @Override
        public CompressionOutputStream createOutputStream(OutputStream stored, Compressor unused) {
            ByteArrayOutputStream raw = new ByteArrayOutputStream();
            return new CompressionOutputStream(stored) {
                @Override
                public void write(int value) {
                    raw.write(value);
                }
                @Override
                public void write(byte[] bytes, int offset, int length) {
                    raw.write(bytes, offset, length);
                }
                @Override
                public void finish() throws IOException {
                    ByteArrayOutputStream frame = new ByteArrayOutputStream();
                    try (OutputStream zstd = new ZstdOutputStream(frame, 3)) {
                        raw.writeTo(zstd);
                    }
                    frame.writeTo(out);
                    out.flush();
                }
                @Override
                public void resetState() {
                    raw.reset();
                }
            };
        }
    }

    private static void require(boolean condition, String what, Object where) {
        if (!condition)
            throw new IllegalStateException(what + " at " + where);
    }

    private static boolean same(Cell found, Cell expected) {
        return found != null && CellUtil.equals(found, expected) && CellUtil.matchingValue(found, expected) &&
            Bytes.equals(PrivateCellUtil.cloneTags(found), PrivateCellUtil.cloneTags(expected));
    }

    private static boolean passesBloom(StoreFileReader reader, byte[] row, byte[] qualifier) throws Exception {
        Method passes = StoreFileReader.class.getDeclaredMethod("passesBloomFilter", Scan.class, SortedSet.class);
        passes.setAccessible(true);
        SortedSet<byte[]> columns = new TreeSet<>(Bytes.BYTES_COMPARATOR);
        columns.add(qualifier);
        return (Boolean)passes.invoke(reader, new Scan(new Get(row)), columns);
    }

    private static List<Cell> read(StoreFileReader reader, BloomType bloom) throws Exception {
        StoreFileScanner scanner = reader.getStoreFileScanner(false, true, false, Long.MAX_VALUE, 0, false);
        List<Cell> cells = new ArrayList<>();
        List<Cell> rowStarts = new ArrayList<>();
        scanner.seek(KeyValue.LOWESTKEY);
        for (Cell next = scanner.next(); next != null; next = scanner.next()) {
            Cell cell = KeyValueUtil.copyToNewKeyValue(next);
            if (cells.isEmpty() || !CellUtil.matchingRows(cell, cells.get(cells.size() - 1)))
                rowStarts.add(cell);
            cells.add(cell);
        }
        require(reader.getEntries() == cells.size(), "The count of cells", reader);
        if (cells.isEmpty())
            return cells;
        require(reader.midKey().isPresent(), "The middle key", reader);
        require(reader.getBloomFilterType() == bloom, "The Bloom filter's type", reader);

        int strangers = 0;
        for (Cell cell : cells) {
            byte[] row = CellUtil.cloneRow(cell);
            require(bloom == BloomType.NONE || passesBloom(reader, row, CellUtil.cloneQualifier(cell)),
                    "The Bloom filter", cell);
            if (PrivateCellUtil.isDeleteFamily(cell) || PrivateCellUtil.isDeleteFamilyVersion(cell))
                require(reader.passesDeleteFamilyBloomFilter(row, 0, row.length), "The marker filter", cell);
            require(scanner.seek(cell) && same(scanner.peek(), cell), "A get", cell);
        }
        // HBase passes every key when it cannot use a filter.
        for (int index = 0; index < 50 && bloom != BloomType.NONE; ++index)
            strangers += passesBloom(reader, new byte[] {'A', (byte)index, 0, 0, 0, 0}, new byte[0]) ? 1 : 0;
        require(strangers < 25, "The Bloom filter's refusals", reader);

        boolean found = scanner.seekToLastRow();
        for (int index = rowStarts.size() - 1; index >= 0; --index) {
            require(found && same(scanner.peek(), rowStarts.get(index)), "A reversed scan", rowStarts.get(index));
            found = scanner.seekToPreviousRow(scanner.peek());
        }
        require(!found, "The end of a reversed scan", reader);
        return cells;
    }

    private static void write(List<Cell> cells, HStoreFile source, Configuration conf, FileSystem files, String[] job)
        throws Exception {
        StoreFileReader reader = source.getReader();
        conf.set("hfile.index.block.max.size", job[3]);
        conf.setInt("RowPrefixBloomFilter.prefix_length", reader.getPrefixLength());
        HFileContextBuilder context =
            new HFileContextBuilder(reader.getHFileReader().getFileContext())
                .withBlockSize(Integer.parseInt(job[2]))
                .withIncludesMvcc(source.getMetadataValue(Bytes.toBytes("KEY_VALUE_VERSION")) != null)
                .withChecksumType(ChecksumType.valueOf(job[5]))
                .withDataBlockEncoding(reader.getHFileReader().getDataBlockEncoding());
        StoreFileWriter writer = new StoreFileWriter.Builder(conf, CacheConfig.DISABLED, files)
                                     .withFilePath(new Path(job[1]))
                                     .withBloomType(BloomType.valueOf(job[4]))
                                     .withMaxKeyCount(Math.max(1, cells.size()))
                                     .withFileContext(context.build())
                                     .build();
        for (Cell cell : cells)
            writer.append(cell);
        writer.appendMetadata(source.getMaxSequenceId(), source.isMajorCompactionResult());
        writer.close();
    }
}
