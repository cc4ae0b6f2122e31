#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <thread>

void hanoi(int n, char from, char to, char via) {
	if (n == 0) return;
	hanoi(n - 1, from, via, to);
	std::cout << from << " -> " << to << std::endl;
	hanoi(n - 1, via, to, from);
}

int main() {
	int n;
	std::cin >> n;
	if (std::system("clear 2>/dev/null") == -1) std::abort();
	const auto log = std::filesystem::temp_directory_path() / "log";
	std::ofstream(log) << n;
	std::filesystem::copy_file(log, "copy", std::filesystem::copy_options::overwrite_existing);
	std::this_thread::sleep_for(std::chrono::milliseconds(1));
	std::async(std::launch::async, hanoi, n, 'A', 'C', 'B').get();
	std::exit(0);
}
