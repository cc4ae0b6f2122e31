/* The judge's one compiled program. `helper STAGE WORK ARGUMENT...` works on the folder WORK. A
 * stage reads records there, and prints lines: into another record, or for the user.
 * Exit status: 0 yes; 1 no; 2 a fault that is not the program's, with one line on stderr. */
#ifndef HELPER_H
#define HELPER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../words/spell.h"
#include "record.h"

enum { PATH_ROOM = 4096 };

/* ---- work.c ---- */

/* The two records that nearly every stage reads, as they were when it started. */
extern Record settings, result;
extern char *helper_path;

void open_work(const char *folder);
const char *work_folder(void);

/* Reads `result` again, with all that has been printed to it. */
void reread_result(void);

/* Makes the folder `name` in WORK the WORK, with the settings of the folder `model` and a new
 * result; and goes back. After both, stdout is added to the result of what is now WORK. */
void enter_folder(const char *name, const char *model);
void leave_folder(void);

/* The path of a file in WORK. It lasts for a few calls. */
const char *in_work(const char *name);

/* From now on stdout is added to that file in WORK; or goes where it went at first, for NULL. */
void print_to(const char *name);

/* ---- evidence.c ---- */

/* The kind of the first of the language's signs that stands in a text, or NULL. A sign is
 * "KIND|TEXT", and only kinds that start with `kind` count. */
const char *find_sign(const Text *text, const char *kind);

/* Where that sign stands, or NULL. */
const char *place_of_sign(const Text *text, const char *kind);

/* Does a sandboxed program say in this text that the system has denied it something? */
int reports_denial(const Text *text);

/* Adds the message `key`, whose value is the part of a line around `at`, in quotes; or the
 * message `past_end`, if that is given and the text ends before `at`. */
void say_line(const char *key, const Text *text, size_t at, const char *past_end);

/* Adds so many of the first and the last lines of a text, under a heading. */
void say_excerpt(const char *heading, const Text *text, size_t first, size_t last);

/* ---- run/run.c and modes/try.c: the stages `run` and `try` ---- */

int run_on(const char *input, const char *answer, char **command);
int try_program(char *input, char *answer, char **program);

/* ---- run/sides.c ---- */

enum { SIDE_FAILED = 4 };

/* Runs the side program that was built in a folder, with `more` arguments, which end in NULL. The
 * folder that it has run in stays WORK, so that `result` is its own. */
void run_side(const char *built, const char *input, char *const *more);

/* As leave_folder, and takes one of its files along as `target`. */
void leave_side(const char *file, const char *target);

/* As leave_folder, for a program that has failed. Adds `failed_side`, and returns SIDE_FAILED. */
int blame_side(void);

/* ---- The stages. Each gets the arguments after WORK, and is described where it is defined. ----
 */

int resave_stage(char **arguments);
int companions_stage(char **arguments);
int checkers_stage(char **arguments);
int confine_stage(char **arguments);
int confinement_stage(char **arguments);
int run_stage(char **arguments);
int talk_stage(char **arguments);
int check_stage(char **arguments);
int try_stage(char **arguments);
int case_stage(char **arguments);
int round_stage(char **arguments);
int rounds_stage(char **arguments);
int diagnose_stage(char **arguments);
int digest_stage(char **arguments);
int exercise_stage(char **arguments);
int survey_stage(char **arguments);
int copy_stage(char **arguments);
int decide_stage(char **arguments);
int explain_stage(char **arguments);
int stderr_stage(char **arguments);
int gather_stage(char **arguments);
int tell_stage(char **arguments);
int progress_stage(char **arguments);
int fault_stage(char **arguments);
int verdict_stage(char **arguments);
int verdicts_stage(char **arguments);
int failure_stage(char **arguments);
int notes_stage(char **arguments);
int finish_stage(char **arguments);
int demands_stage(char **arguments);
int waiting_stage(char **arguments);
int heading_stage(char **arguments);
int row_stage(char **arguments);
int grades_stage(char **arguments);
int grade_stage(char **arguments);
int question_stage(char **arguments);
int source_stage(char **arguments);
int output_stage(char **arguments);
int words_stage(char **arguments);

#endif
