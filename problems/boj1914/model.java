// boj1914: Print the exact number of moves, and the moves if there are at most 20 disks.
import java.math.BigInteger;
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
        System.out.println(BigInteger.valueOf(2).pow(n).subtract(BigInteger.ONE));
        if (n <= 20) moveTower(n, 1, 2, 3);
        System.out.print(text);
    }
}
