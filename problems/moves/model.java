// moves: Print the moves that take n disks from A to C, for each n until 0.
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    // System.out is too slow for so many lines. A PrintWriter writes many lines at once.
    static final PrintWriter out = new PrintWriter(System.out);

    // Move the smaller disks away, move the largest disk, and put the smaller disks on it.
    static void moveTower(int n, String from, String via, String to) {
        if (n == 0) return;
        moveTower(n - 1, from, to, via);
        out.println(from + " -> " + to);
        moveTower(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int n = in.nextInt();
            if (n == 0) break;
            moveTower(n, "A", "B", "C");
        }
        out.flush();
    }
}
