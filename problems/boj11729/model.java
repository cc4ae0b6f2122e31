// boj11729: Print the number of moves from peg 1 to peg 3, and then the moves.
import java.util.Scanner;

public class Main {
    // One println for each move would be too slow, so the text is collected first.
    static final StringBuilder text = new StringBuilder();

    // Move the smaller disks away, move the largest disk, and put the smaller disks on it.
    static void moveTower(int n, int from, int via, int to) {
        if (n == 0) return;
        moveTower(n - 1, from, to, via);
        text.append(from).append(' ').append(to).append('\n');
        moveTower(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        System.out.println((1 << n) - 1);
        moveTower(n, 1, 2, 3);
        System.out.print(text);
    }
}
