// steps: Print the numbered moves and their total, for each n until 0.
// The Chinese text is written with Unicode escapes, so it compiles in any default encoding.
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Scanner;

public class Main {
    static final PrintWriter out =
            new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
    static long step;

    // Move the smaller disks away, move the largest disk, and put the smaller disks on it.
    static void moveTower(int n, int from, int via, int to) {
        if (n == 0) return;
        moveTower(n - 1, from, to, via);
        step++;
        out.println("\u7b2c" + step + "\u6b65:\u5c06" + n + "\u53f7\u76d8\u5b50"
                + from + "---->" + to);
        moveTower(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            step = 0;
            moveTower(n, 1, 2, 3);
            out.println("\u6700\u540e\u603b\u7684\u6b65\u6570\u4e3a" + step);
        }
        out.flush();
    }
}
