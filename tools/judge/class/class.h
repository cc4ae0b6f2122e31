/* From what a course system gave to a folder for each student. */
#ifndef CLASS_H
#define CLASS_H

#include "../build/sources.h"
#include "../check/check.h"

enum { MOST_MEGABYTES = 100, MOST_UNPACKED_MEGABYTES = 300, LONGEST_NAME = 200 };

/* ---- paths.c ---- */

/* These return new strings. */
char *copy_of(Name name);
char *joined(const char *folder, const char *name);

/* A name that is UTF-8, is not too long, and has no control character. Others are read as GBK. */
char *clean_name(Name name);

/* The names in a folder, but for litter; sorted. The list ends with NULL. */
char **list_entries(const char *folder);
void free_entries(char **entries);

int is_folder(const char *path);

/* Makes the folders above a path. */
void make_parents(const char *path);

/* ---- archive.c, with zip.c and tar.c ---- */

/* How much may still be taken. Only sources and archives count as `bytes`; all that has to be
 * inflated, even to be passed over, counts as `unpacked`. */
typedef struct {
	long files;
	int64_t bytes, unpacked;
} Budget;

int is_spent(const Budget *budget);

typedef enum { OPENED, DAMAGED, TOO_LARGE } Opening;

int is_archive(const char *name);
int is_tar(const char *name);

/* Is it a source, a header or an archive? */
int is_wanted(const char *name);

/* A file in an archive. */
typedef struct {
	Name name;
	uint64_t size;
	time_t changed;
} Member;

/* Counts the member. Returns its new path in the folder; or NULL, if it is passed over. */
char *admit(const Member *member, const char *folder, Budget *budget);

/* Is its content needed? */
int needs_content(const Member *member, const char *path);

/* Writes the member from `content`; or a stand-in, for NULL. Returns 0 if the content ends early.
 */
int write_member(const Member *member, const char *path, FILE *content);

/* What `gzip -dc` makes of a file. Closing it returns 0 if gzip found the file sound. */
FILE *open_inflated(int file);
int close_inflated(FILE *inflated);

Opening unpack_zip(const char *path, const char *folder, Budget *budget);
Opening unpack_tar(const char *path, const char *folder, Budget *budget);

/* ---- layouts.c ---- */

/* A file or a folder that a student has handed in. */
typedef struct {
	char *path, *name; /* where it is, and what the student called it; the name may be empty */
	char *attempt; /* a later one sorts after an earlier one */
	uint64_t number; /* within an attempt, a later file has a higher one */
} Item;

typedef struct {
	char *key, *label, *id;
	int is_late;
	Item *items; /* the latest first */
	size_t item_count;
} Student;

typedef struct {
	Student *students;
	size_t count;
	const char *layout; /* a message */
} Class;

Class read_class(const char *folder);

/* Is it a list of names that a course system adds? */
int is_roster(const char *name);

/* roster.c: gives the students of the folders their names and ids. */
void read_roster(const char *path, Class *class);

/* dates.c: returns a new string. It starts with UNKNOWN_DATE if the date's form is not certain. */
enum { UNKNOWN_DATE = '?' };
char *sortable_date(Name text);

/* students.c: adds a student, or finds the one with that key. It takes the strings over. */
Student *student_with(Class *class, char *key, char *label, char *id);
void add_item(Student *student, Item item);

/* ---- collect.c ---- */

/* Writes the archive's files in the folder; those that are not wanted are empty. */
Opening unpack(const char *path, const char *folder, Budget *budget);

/* Copies the sources of one attempt. Returns NULL; or a message that says why there are none, and
 * then sets `is_broken` if the attempt may well have a program. Adds a `remark` if two files have
 * one name. */
const char *collect(const Student *student, const char *attempt, const char *folder,
					int *is_broken);

/* ---- candidates.c ---- */

/* Collects the student's attempts below `folder`, and chooses the program to judge. Adds that as
 * `program`, whose files are then in box/files; any other `candidate`; and the `fingerprint` of all
 * the sources. Or else it adds a `fault`. `digest` tells whether two programs are the same. */
void choose_program(const Student *student, const char *folder, char digest[DIGEST_ROOM]);

#endif
