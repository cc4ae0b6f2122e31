// textbook: Print the moves that take n disks from peg A to peg C.
import java.util.Scanner;

public class Main {
    // Move the smaller disks away, move the largest disk, and put the smaller disks on it.
    static void moveTower(int n, char from, char via, char to) {
        if (n == 0) return;
        moveTower(n - 1, from, to, via);
        System.out.println("Move disk " + n + " from " + from + " to " + to);
        moveTower(n - 1, via, from, to);
    }

    public static void main(String[] args) {
        moveTower(new Scanner(System.in).nextInt(), 'A', 'B', 'C');
    }
}
