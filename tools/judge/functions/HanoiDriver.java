// The driver for Java; function.sh lists its arguments. With only the first two, it just looks for the function.
import java.io.*;
import java.lang.reflect.*;
import java.util.*;

final class HanoiDriver {
    private static String[] settings;

    // In any class of the solution; in Solution or Hanoi, if it is there.
    private static Method find() throws Exception {
        final boolean tower = settings[1].equals("tower");
        final Class<?>[] types = new Class<?>[tower ? 3 : settings[1].split(",").length];
        Arrays.fill(types, tower ? ArrayList.class : int.class);
        Method found = null;
        final String[] files = new File(System.getProperty("java.class.path")).list();
        Arrays.sort(files);
        for (final String file : files) {
            final Class<?> owner = Class.forName(file.replace(".class", ""), false, HanoiDriver.class.getClassLoader());
            for (final Method method : owner.getDeclaredMethods()) {
                final Class<?>[] own = method.getParameterTypes();
                boolean fits = method.getName().equals(settings[0]) && own.length == types.length;
                for (int i = 0; fits && i < own.length; i++) fits = own[i].isAssignableFrom(types[i]) || (!tower && own[i] == long.class);
                if (fits && (found == null || owner.getSimpleName().matches("Solution|Hanoi"))) found = method;
            }
        }
        return found;
    }

    // An inner class needs an object of the class round it.
    private static Object create(final Class<?> type) throws Exception {
        final boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        final Constructor<?> maker = inner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        maker.setAccessible(true);
        return inner ? maker.newInstance(create(type.getEnclosingClass())) : maker.newInstance();
    }

    private static void show(Object value, final int depth, final StringBuilder text) {
        if (value instanceof Collection) value = ((Collection<?>) value).toArray();
        if (value == null || !value.getClass().isArray()) {
            text.append(value instanceof String ? "\"" + value + "\"" : value);
            return;
        }
        final int part = depth > 0 ? 8 : 5;
        text.append(settings[part]);
        for (int i = 0; i < Array.getLength(value); i++) show(Array.get(value, i), depth + 1, text.append(i > 0 ? settings[part + 1] : ""));
        text.append(settings[part + 2]);
    }

    private static Object call(final Method method, final int n) throws Exception {
        final Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(method.getDeclaringClass());
        if (settings[1].equals("tower")) {
            final List<Integer> tower = new ArrayList<>(), goal = new ArrayList<>();
            for (int disk = n - 1; disk >= 0; disk--) tower.add(disk);
            method.invoke(owner, tower, new ArrayList<Integer>(), goal);
            return goal;
        }
        final Object[] values = settings[1].split(",");
        final Object[] numbers = new Object[values.length];
        for (int i = 0; i < values.length; i++) numbers[i] = i == 0 ? n : Integer.parseInt((String) values[i]);
        // The oldest template of GeeksforGeeks returns nothing, and counts in a field.
        for (final Field field : method.getDeclaringClass().getDeclaredFields()) {
            if (method.getReturnType() != void.class || !field.getName().equals("moves") || !field.getType().isPrimitive()) continue;
            field.setAccessible(true);
            field.setInt(owner, 0);
            method.invoke(owner, numbers);
            return field.get(owner);
        }
        return method.invoke(owner, numbers);
    }

    public static void main(final String[] arguments) throws Throwable {
        settings = arguments;
        final Method method = find();
        if (arguments.length == 2) System.exit(method == null ? 1 : 0);
        method.setAccessible(true);
        final PrintStream result = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
        System.setOut(settings[2].contains("prints") ? result : new PrintStream(new BufferedOutputStream(new FileOutputStream("/dev/null"))));
        for (final Scanner input = new Scanner(System.in); input.hasNextInt(); result.flush()) {
            final StringBuilder text = new StringBuilder();
            try {
                show(call(method, input.nextInt()), 0, text);
            } catch (final InvocationTargetException thrown) {
                final Throwable cause = thrown.getCause();
                cause.setStackTrace(Arrays.stream(cause.getStackTrace())
                        .filter(frame -> !frame.getClassName().matches("HanoiDriver|.*[.]reflect[.].*")).toArray(StackTraceElement[]::new));
                throw cause;
            }
            result.print(text.append('\n'));
        }
    }
}
