import java.nio.file.*;
import java.util.Scanner;
import java.util.concurrent.*;

public class Everyday {
    static void hanoi(int n, char from, char to, char via) {
        if (n == 0) return;
        hanoi(n - 1, from, via, to);
        System.out.println(from + " -> " + to);
        hanoi(n - 1, via, to, from);
    }

    public static void main(String[] words) throws Exception {
        int n = new Scanner(System.in).nextInt();
        new ProcessBuilder("sh", "-c", "clear 2>/dev/null").inheritIO().start().waitFor();
        Path log = Files.createTempFile("hanoi", ".log");
        Files.copy(log, Files.createTempDirectory("hanoi").resolve("copy"), StandardCopyOption.COPY_ATTRIBUTES);
        log.toFile().deleteOnExit();
        Executors.newScheduledThreadPool(1).schedule(() -> hanoi(n, 'A', 'C', 'B'), 1, TimeUnit.MILLISECONDS).get();
        System.exit(0);
    }
}
