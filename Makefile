# Works with GNU make 3.81, which macOS has. `make help` lists the targets.

CFLAGS ?= -O2
PREFIX ?= /usr/local
N ?= 5
PEGS ?= 3
DOCS_TO ?= .
export PREFIX DESTDIR

VERSION := $(shell sed -n 's/^.define VERSION "\(.*\)"/\1/p' solver.c)
FLAGS = $(strip $(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))
COMPILE = $(CC) -std=c99 $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.c,$^)
LIBRARY := $(wildcard tools/lib/*.[ch])

.PHONY: all run test lint bench mutants submit demo docs install uninstall dist clean help
.DELETE_ON_ERROR:

all: solver ## build ./solver, and the judge's own programs; CC and CFLAGS are honoured
	@CC='$(CC)' CFLAGS= ./judge.sh --prepare >/dev/null

run: solver ## print the answers to AcWing 96
	@./solver acwing96

test: all build/view $(addprefix build/tests/,brute terminal agree) ## run the tests; ALL=1 adds the long sweeps; T=tests/FILE.bats runs one file
	@CC='$(CC)' ALL='$(ALL)' tests/run.sh $(T)

lint: ## check format, warnings, the drivers, clang-tidy and shellcheck
	@CC='$(CC)' tools/lint.sh

bench: all build/view $(addprefix build/bench/,race usual bare boj11729) ## measure speed and memory against baselines
	@tools/bench/bench.sh

mutants: solver build/mutants/trial ## P=NAME: look for mistakes that the stored cases miss; no P tries all
	@CC='$(CC)' tools/mutants/mutants.sh $(P)

GIVEN = $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
unexport OPTIONS
submit: export CUT_OPTIONS = $(value OPTIONS)
submit: export OTHERS = $(filter-out P IN FAST OPTIONS CC CXX %FLAGS -%,$(GIVEN))
submit: solver ## P=NAME: write build/submit/NAME.c; IN=python or java, FAST=1, OPTIONS for textbook; no P: all
	@CC='$(CC)' CXX='$(CXX)' FAST='$(FAST)' IN='$(if $(filter IN,$(GIVEN)),$(IN))' tools/cut/submit.sh $(P)

demo: solver build/view ## watch the disks move; N=6 PEGS=4 chooses the puzzle
	@case '$(PEGS)' in 3) name=moves ;; 4) name=four-moves ;; \
		*) echo 'PEGS is 3 or 4' >&2; exit 2 ;; esac; \
	./solver $$name '$(N)' | build/view -n '$(N)' -p '$(PEGS)'

docs: solver build/view ## write the pictures, the index of problems, and the code in the pages
	@tools/pages/write.sh '$(DOCS_TO)'

install: all build/view ## install hanoi-solver, hanoi-judge and hanoi-view under PREFIX (and DESTDIR)
	@tools/install.sh install

uninstall: ## remove what install put there
	@tools/install.sh uninstall

dist: ## write build/hanoi-solver-VERSION.tar.gz
	rm -rf build/dist
	mkdir -p build/dist/hanoi-solver-$(VERSION)
	cp -R Makefile README.md solver.c judge.sh docs problems testdata tests tools \
		.ci .clang-format .clang-tidy .editorconfig .gitattributes .gitignore .shellcheckrc \
		build/dist/hanoi-solver-$(VERSION)
	cd build/dist && COPYFILE_DISABLE=1 tar -czf ../hanoi-solver-$(VERSION).tar.gz hanoi-solver-$(VERSION)
	rm -rf build/dist

clean: ## remove ./solver and build/, but keep the failing inputs saved in build/stress
	rm -rf solver $(filter-out build/stress,$(wildcard build/*))
	@rmdir build 2>/dev/null || :

help: ## show this list
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

# Other flags build everything again. File times cannot say so: some makes compare whole seconds.
ifneq ($(FLAGS),$(shell cat build/flags 2>/dev/null))
.PHONY: build/flags
endif
build/flags:
	@rm -rf solver build/view build/tests build/bench build/mutants/trial
	@mkdir -p build/tests build/bench
	@printf '%s\n' '$(subst ','\'',$(FLAGS))' >$@

solver: solver.c build/flags
	$(COMPILE)

build/messages.c: tools/messages.txt tools/words/messages.awk build/flags
	@LC_ALL=C awk -f tools/words/messages.awk tools/messages.txt >$@

build/view: $(wildcard tools/view/*.[ch] tools/listing/*.[ch] tools/words/*.[ch]) build/messages.c $(LIBRARY) build/flags
	@$(COMPILE)

build/tests/brute: $(wildcard tests/brute/*.[ch]) build/flags
	@$(COMPILE)

build/tests/%: tests/%.c $(LIBRARY) build/flags
	@$(COMPILE)

build/bench/boj11729.c: solver.c $(wildcard tools/cut/*) build/flags
	@FAST=1 tools/cut/cut.sh boj11729 >$@

build/bench/boj11729: build/bench/boj11729.c
	@$(COMPILE)

build/bench/%: tools/bench/%.c $(LIBRARY) build/flags
	@$(COMPILE)

build/mutants/trial: tools/mutants/trial.c $(LIBRARY) build/flags
	@mkdir -p $(@D)
	@$(COMPILE)
