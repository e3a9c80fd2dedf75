import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * Compiles the exported classes in a folder, and answers each line of its file "calls" with a line of "answers".
 * A call is a class, a method and its values, with tabs between. A number is decimal, and text and bytes are hex.
 */
public class ExportPeer {
    private static Connection connection;

    public static void main(String[] arguments) throws Exception {
        File folder = new File(arguments[0]);
        List<String> options = new ArrayList<>(
            List.of("-encoding", "US-ASCII", "--release", "8", "-proc:none", "-nowarn", "-d", folder.getPath()));
        for (File source : folder.listFiles((where, name) -> name.endsWith(".java")))
            options.add(source.getPath());
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, options.toArray(new String[0])) != 0)
            System.exit(1);

        Configuration configuration = HBaseConfiguration.create();
        configuration.set("hbase.zookeeper.quorum", arguments[1]);
        connection = ConnectionFactory.createConnection(configuration);
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()});
        List<String> answers = new ArrayList<>();
        for (String call : Files.readAllLines(new File(folder, "calls").toPath())) {
            String[] words = call.split("\t", -1);
            answers.add(answer(loader.loadClass(words[0]), words[1], Arrays.copyOfRange(words, 2, words.length)));
        }
        Files.write(new File(folder, "answers").toPath(), answers);
        connection.close();
    }

    private static String answer(Class<?> exported, String name, String[] values) throws Exception {
        Method method = Arrays.stream(exported.getMethods()).filter(m -> m.getName().equals(name)).findAny().get();
        TableName table = (TableName)exported.getField("TABLE").get(null);
        List<Object> arguments = new ArrayList<>();
        int next = 0;
        for (Class<?> type : method.getParameterTypes()) {
            if (type == Table.class) {
                arguments.add(connection.getTable(table));
            } else if (type == String[].class) {
                arguments.add(values);
            } else if (type.getSimpleName().equals("Admin")) {
                arguments.add(connection.getAdmin());
            } else if (type.getSimpleName().equals("Fields")) {
                Object fields = type.getConstructor().newInstance();
                for (Field field : type.getFields())
                    field.set(fields, read(field.getType(), values[next++]));
                arguments.add(fields);
            } else {
                arguments.add(read(type, values[next++]));
            }
        }
        Object result = method.invoke(null, arguments.toArray());
        if (!(result instanceof Put))
            return show(result);
        connection.getTable(table).put((Put)result);
        return "written";
    }

    private static Object read(Class<?> type, String value) {
        if (type == byte[].class)
            return Bytes.fromHex(value);
        return type == String.class ? Bytes.toString(Bytes.fromHex(value)) : Long.valueOf(value);
    }

    private static String show(Object value) throws Exception {
        if (value == null || value instanceof Long)
            return String.valueOf(value);
        if (value instanceof byte[])
            return Bytes.toHex((byte[])value);
        if (value instanceof String)
            return Bytes.toHex(Bytes.toBytes((String)value));
        List<String> parts = new ArrayList<>();
        if (value instanceof List) {
            for (Object each : (List<?>)value)
                parts.add(show(each));
            return String.join(" ", parts);
        }
        if (value instanceof byte[][]) {
            for (byte[] each : (byte[][])value)
                parts.add(show(each));
        } else {
            for (Field field : value.getClass().getFields())
                parts.add(show(field.get(value)));
        }
        return String.join("\t", parts);
    }
}
