/* Chooses the stage, and the record that it adds to. */
#include "helper.h"

#include "report/report.h"

typedef struct {
	const char *name;
	int (*work)(char **arguments);
	int arguments; /* at the least */
	const char *record; /* NULL: it prints on stdout */
} Stage;

static const Stage stages[] = {
	{"resave", resave_stage, 2, NULL},
	{"companions", companions_stage, 3, NULL},
	{"checkers", checkers_stage, 4, "settings"},
	{"confine", confine_stage, 1, NULL},
	{"confinement", confinement_stage, 0, NULL},
	{"run", run_stage, 3, NULL},
	{"talk", talk_stage, 4, NULL},
	{"check", check_stage, 2, "result"},
	{"try", try_stage, 3, "result"},
	{"case", case_stage, 3, "result"},
	{"round", round_stage, 2, "result"},
	{"rounds", rounds_stage, 3, NULL},
	{"diagnose", diagnose_stage, 1, NULL},
	{"digest", digest_stage, 1, NULL},
	{"exercise", exercise_stage, 0, "survey"},
	{"survey", survey_stage, 2, "survey"},
	{"copy", copy_stage, 2, "survey"},
	{"decide", decide_stage, 1, NULL},
	{"explain", explain_stage, 2, "result"},
	{"stderr", stderr_stage, 0, "result"},
	{"gather", gather_stage, 2, "summary"},
	{"tell", tell_stage, 1, NULL},
	{"progress", progress_stage, 1, NULL},
	{"fault", fault_stage, 1, NULL},
	{"verdict", verdict_stage, 0, NULL},
	{"verdicts", verdicts_stage, 1, NULL},
	{"failure", failure_stage, 0, NULL},
	{"notes", notes_stage, 0, NULL},
	{"finish", finish_stage, 0, NULL},
	{"demands", demands_stage, 0, NULL},
	{"waiting", waiting_stage, 3, NULL},
	{"heading", heading_stage, 0, NULL},
	{"row", row_stage, 1, NULL},
	{"grades", grades_stage, 1, "summary"},
	{"grade", grade_stage, 3, "summary"},
	{"question", question_stage, 2, NULL},
	{"source", source_stage, 0, NULL},
	{"output", output_stage, 0, NULL},
	{"words", words_stage, 1, NULL},
};

int main(int argc, char **argv) {
	helper_path = argv[0];
	for (const Stage *stage = stages; stage < stages + sizeof stages / sizeof *stages; stage++) {
		if (argc < 3 + stage->arguments || !is(argv[1], stage->name)) continue;
		spell_fault = report_fault;
		open_work(argv[2]);
		if (stage->record) print_to(stage->record);
		const int status = stage->work(argv + 3);
		print_to(NULL);
		return status;
	}
	die("usage: helper STAGE WORK ARGUMENT...");
}
