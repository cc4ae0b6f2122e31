/* The keys of all records, one to a line. record.c and record.sh both read this list.
 * "Many" means that each line with the key counts; otherwise the last one does. */

/* ---- settings: from the problem's folder; see docs/adding-a-problem.md ---- */
KEY(time_ms)
KEY(memory_kb)
KEY(guess)
KEY(site)
KEY(modulus)
KEY(numbers)
KEY(table)
KEY(line_for)
KEY(mistaken_for)
KEY(fast)
KEY(bounds)
KEY(trap) /* many; in the summary, the one that the program fell into */
KEY(function)
KEY(edition)
KEY(arguments)
KEY(driver)
KEY(notation)
KEY(signature_c)
KEY(signature_cpp)
KEY(signature_java)
KEY(signature_py)
KEY(signature_js)
KEY(checker) /* many: the files, in the order in which they are read */
KEY(course) /* does it take a solution in any words? */

/* ---- settings: from the site's row; see settings/sites.txt ---- */
KEY(site_name)
KEY(forgives)
KEY(defines)
KEY(c_standard)
KEY(cxx_standard)
KEY(system)
KEY(extra)
KEY(closed)
KEY(choose)

/* ---- settings: from solver --describe ---- */
KEY(name)
KEY(title)
KEY(group)
KEY(title_zh)
KEY(group_zh)
KEY(line)
KEY(names)
KEY(rule)
KEY(alias)

/* ---- settings: from the call ---- */
KEY(stated_line)
KEY(exercise) /* many: a line of a checker file */
KEY(dialogues) /* the file of those that are tried */
KEY(own_cases) /* did it give the cases? */
KEY(output_kb)
KEY(csv)

/* ---- settings: from the build ---- */
KEY(file) /* the user's own name for the source */
KEY(source) /* its copy */
KEY(language)
KEY(signs)
KEY(signature)
KEY(raised) /* the problem's own ms and KB, and a note on the higher limits of the language */
KEY(sure_ms) /* the part of time_ms that is no guess */
KEY(stack_kb)
KEY(variable) /* many: NAME=VALUE, for the program's environment */

/* ---- settings: the side folders of run/sides.c, and the rounds of a stress test ---- */
KEY(inputs)
KEY(answers)
KEY(sanitized) /* or another run that shows why the program has failed */
KEY(special_judge)
KEY(first_number) /* what the generator is given in round 1 */
KEY(wants_digests) /* of the inputs, to count how many differ */
KEY(shows_progress)

/* ---- settings: for other people's programs ---- */
KEY(boxes) /* the folder of the program's own files; if it is given, the program is confined */
KEY(readable) /* many: a toolchain */
KEY(writable) /* many: a compiler's cache */
KEY(hidden) /* many: never readable */
KEY(unseen) /* many: a library in the teacher's own folders, and what a program that lacks it says
			 */
KEY(judge) /* the process that the user started */
KEY(suffixes) /* many: a language's suffixes, its starting function and its comment sign */
KEY(reports) /* their folder */
KEY(grades) /* the teacher's file */
KEY(assignment) /* its code in that file; in the survey, all that it requires, in one line */
KEY(cases) /* their number */

/* ---- result: one case ---- */
KEY(label)
KEY(verdict)
KEY(cpu_ms)
KEY(system_ms)
KEY(peak_kb) /* 0: unknown */
KEY(signal)
KEY(exit_status) /* for RE without a signal */
KEY(failed_side) /* the folder in which a side program has failed */
KEY(comment) /* of a special judge, on an output that it accepts */
KEY(read) /* did it read its input? */
KEY(asked) /* did it ask for more than was typed? */
KEY(waited) /* was it ended as it waited for more? */
KEY(asleep) /* was it ended for sleeping? */
KEY(asleep_ms)
KEY(printing_ms) /* the time that it was allowed beyond the limit, for a long list of moves */
KEY(wrote) /* a file */
KEY(wrong_line) /* the first line of the answer that the output does not have */
KEY(case_line) /* where its case starts in the input, if that has several */
KEY(ends_early)
KEY(encoding)
KEY(remembers) /* is each call, or that case, right alone? */
KEY(diagnosed) /* is there a report of the sanitizers? */
KEY(run) /* of a course's program: which one the result is about */
KEY(has_failed) /* has that run crashed, or met a limit? */
KEY(disks) /* the size of that run */
KEY(fixed) /* is its n fixed? */
KEY(listed) /* does it show moves? */
KEY(mistake) /* the cause that all its runs show */
KEY(say) /* many: evidence */
KEY(why)
KEY(also) /* another cause that fits */
KEY(question) /* for ?? */
KEY(repeat) /* a command */
KEY(watch) /* a command */
KEY(remark) /* many: for a verdict's line, or a student's row */
KEY(note) /* many: for the end of the report */
KEY(caveat) /* many: a note that says how an AC was reached */

/* ---- survey: the runs of a course's program ---- */
KEY(sizes)
KEY(stress_sizes)
KEY(states_sizes)
KEY(is_plain) /* three pegs, no rule, and the usual sizes */
KEY(pegs)
KEY(typed)
KEY(started_with)
KEY(kept) /* many */
KEY(literal)
KEY(copy_sizes)
KEY(changed)
KEY(shown) /* the case that has the evidence */

/* ---- summary: the whole run ---- */
KEY(counted) /* many: a verdict */
KEY(reviewed) /* many: a ?? that the teacher has graded since it was counted */
KEY(told) /* many: a cause */
KEY(offer) /* a message for a program that fails only some cases */
KEY(round) /* the one of a stress test that has failed */
KEY(lane) /* its folder */
KEY(finished)
KEY(students) /* their number */
KEY(fault) /* what ended the run; it is not the program's */
KEY(program) /* a student's; the path among the files */
KEY(candidate) /* many: another program: its folder, its path there, and "hanoi" if it says so */
KEY(fingerprint) /* of a student's sources */
KEY(grade) /* the teacher's */
KEY(grade_comment)
KEY(id)
KEY(late)
