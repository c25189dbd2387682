//! The stages of a deal: prepare the shape, then measure candidates until one fits.
//!
//! Playing a line on a large board is one long step. Its effort is charged a step ahead, so that a
//! caller with a limit can stop before the work is done.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{iter, mem, ops::ControlFlow, task::Poll};

use winnable_core::{
    Level, Seed, Solution,
    support::{Meter, Steps},
};

use super::{
    candidates::{self, Candidates},
    checked_spec::{AlsoProves, CheckedSpec},
    descent::{self, Descent},
    low_par::{self, WindowCount},
};
use crate::{
    algebra::{Count, Echelon, Generators, Orientation, Sweep, System, SystemBuilder, pass_cost},
    board::{Board, Move, Pattern},
    deal::spec::Spec,
    error::{BoardError, DealError},
    ring::gcd,
    solve::Minimiser,
};

type Dealt = Result<Level<Board>, DealError>;

#[derive(Clone, Debug)]
pub(crate) struct Deal {
    spec: CheckedSpec,
    stage: Stage,
}

impl Deal {
    pub(crate) fn new(
        spec: &Spec,
        seed: Seed,
        also_proves: AlsoProves,
    ) -> Result<Box<Self>, DealError> {
        let spec = CheckedSpec::new(spec, seed, also_proves)?;
        let builder = SystemBuilder::new(spec.shape.clone(), Orientation::Best, u64::MAX);
        Ok(Box::new(Self { spec, stage: Stage::Prepare(builder) }))
    }
}

#[derive(Clone, Debug)]
enum Stage {
    Prepare(SystemBuilder),
    Expand(Expansion),
    /// With the next column.
    Canonicalise(Trial, usize),
    /// With the par.
    CountWindows(Trial, WindowCount, u32),
    Draw(Trial),
    /// With the candidate.
    Minimise(Trial, Vec<u8>, Minimiser),
    Descend(Trial, Vec<u8>, Descent),
    /// With the candidate, and the presses that its descent ended on.
    Judge(Trial, Vec<u8>, Vec<u8>),
    /// With the candidate that is dealt.
    Replay(Vec<u8>, Solution<Move>),
    /// Stands in while a stage is taken out.
    Ended,
}

/// The generators being written out over the whole board.
#[derive(Clone, Debug)]
struct Expansion {
    system: System,
    generators: Generators,
    basis: Echelon,
    /// For each cell, the step by which the generators so far move it.
    steps: Vec<u8>,
}

/// What is needed to measure candidates.
#[derive(Clone, Debug)]
struct Trial {
    basis: Echelon,
    orders: Vec<u8>,
    solutions: Count,
    measure: Measure,
    candidates: Candidates,
}

/// How the par of a candidate is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    /// Its minimum, among all solutions.
    Minimum,
    /// Whether any solution is shorter than its own presses, which are this many.
    LowPar(u32),
    /// A line that is not proved shortest. Never for an exact par.
    Descent,
}

type Progress = ControlFlow<Level<Board>, Stage>;

impl CheckedSpec {
    fn step(&self, stage: Stage, meter: &mut Meter) -> Result<Progress, DealError> {
        Ok(Progress::Continue(match stage {
            Stage::Prepare(mut builder) => match builder.poll(meter).map_err(BoardError::from)? {
                Poll::Ready(system) => self.start_basis(system, meter)?,
                Poll::Pending => Stage::Prepare(builder),
            },
            Stage::Expand(expansion) => self.expand(expansion, meter)?,
            Stage::Canonicalise(mut trial, column) => {
                meter.charge(trial.basis.clear_column(column, Sweep::Reduced));
                if trial.basis.settle(trial.solutions) {
                    Stage::Draw(trial)
                } else {
                    Stage::Canonicalise(trial, column + 1)
                }
            }
            Stage::CountWindows(mut trial, mut count, par) => {
                meter.charge(count.step(&mut trial.basis));
                match count.total() {
                    Poll::Pending => Stage::CountWindows(trial, count, par),
                    Poll::Ready(windows) => {
                        let work = self.low_par_work(trial.solutions, par, windows)?;
                        trial.basis.restart();
                        trial.candidates =
                            Candidates::fresh(&self.shape, par, work, self.rng.clone());
                        Stage::Draw(trial)
                    }
                }
            }
            Stage::Draw(trial) => self.draw(trial, meter)?,
            Stage::Minimise(trial, candidate, mut minimiser) => match minimiser.poll(meter) {
                Poll::Ready(()) => self.judge(trial, candidate, minimiser.into_best(), meter),
                Poll::Pending => Stage::Minimise(trial, candidate, minimiser),
            },
            Stage::Descend(trial, candidate, mut descent) => {
                meter.charge(pass_cost(3 * trial.basis.stride()) * u64::from(self.shape.states()));
                if descent.step(&trial.basis).is_ready() {
                    let presses = self.ring().unpack(descent.presses(), candidate.len());
                    meter.charge(self.replay_cost(total(&presses)));
                    Stage::Judge(trial, candidate, presses)
                } else {
                    Stage::Descend(trial, candidate, descent)
                }
            }
            Stage::Judge(trial, candidate, presses) => self.judge(trial, candidate, presses, meter),
            Stage::Replay(candidate, solution) => {
                let level = Level::new(self.board(&candidate), solution)
                    .expect("the line differs from the candidate by presses that keep a win a win");
                return Ok(Progress::Break(level.with_budget(self.budget)));
            }
            Stage::Ended => return Err(DealError::NoneFound { candidates: 0 }),
        }))
    }

    fn start_basis(&self, system: System, meter: &mut Meter) -> Result<Stage, DealError> {
        let shape = &*self.shape;
        meter.charge(Generators::cost(&system, &self.goal));
        let generators = Generators::new(&system, shape, &self.goal);
        let (solutions, rows) = (generators.span(), generators.orders().len());
        let lights = shape.light_count() as usize;
        if rows >= lights && solutions == Count::product(iter::repeat_n(shape.states(), lights)) {
            return Err(DealError::AlwaysSolved);
        }
        if !self.is_provable(solutions) && !descent::is_affordable(shape, solutions) {
            let Some(par) = self.par else {
                return Ok(Stage::Draw(self.trial(Echelon::new(self.ring(), 0, 0), &generators)));
            };
            // Before a large basis is written out, see whether the most windows would do.
            self.low_par_work(solutions, par, par)?;
        }
        let basis = Echelon::new(self.ring(), rows, shape.area());
        let steps = self.par.map_or(Vec::new(), |_| vec![shape.states(); shape.area()]);
        Ok(Stage::Expand(Expansion { system, generators, basis, steps }))
    }

    fn expand(&self, mut expansion: Expansion, meter: &mut Meter) -> Result<Stage, DealError> {
        let Expansion { system, generators, basis, steps } = &mut expansion;
        meter.charge(system.chase_cost() + steps.len() as u64 / 4);
        if basis.rows() < generators.orders().len() {
            let presses = generators.presses(system, &self.shape, basis.rows());
            steps.iter_mut().zip(&presses).for_each(|(step, &times)| *step = gcd(*step, times));
            basis.push(&presses);
            return Ok(Stage::Expand(expansion));
        }
        if self.par.is_some() {
            self.check_par(self.average_bound(mem::take(steps)))?;
        }
        let trial = self.trial(expansion.basis, &expansion.generators);
        Ok(match trial.measure {
            Measure::Minimum => Stage::Draw(trial),
            Measure::LowPar(par) => {
                self.low_par_work(trial.solutions, par, par)?;
                let count = WindowCount::new(&self.shape, trial.solutions, par);
                Stage::CountWindows(trial, count, par)
            }
            Measure::Descent => Stage::Canonicalise(trial, 0),
        })
    }

    fn low_par_work(&self, solutions: Count, par: u32, windows: u32) -> Result<u64, DealError> {
        low_par::work(&self.shape, solutions, par, windows)
            .ok_or(DealError::UnprovablePar { par: par.into() })
    }

    fn trial(&self, basis: Echelon, generators: &Generators) -> Trial {
        let (orders, solutions) = (generators.orders().to_vec(), generators.span());
        let measure = if self.is_provable(solutions) {
            Measure::Minimum
        } else {
            self.par.map_or(Measure::Descent, Measure::LowPar)
        };
        let candidates = Candidates::new(&self.shape, solutions, self.par, self.rng.clone());
        Trial { basis, orders, solutions, measure, candidates }
    }

    fn draw(&self, mut trial: Trial, meter: &mut Meter) -> Result<Stage, DealError> {
        // An exact par draws a number for each press that a cell could get.
        let draws = self.par.map_or(1, |_| u64::from(self.shape.states() - 1));
        meter.charge(16 + self.shape.size().area() * draws / 4);
        let Some(candidate) = trial.candidates.next(&self.shape) else {
            return Err(DealError::NoneFound { candidates: trial.candidates.tried() });
        };
        let down_to = |floor| Minimiser::new(trial.basis.clone(), &trial.orders, &candidate, floor);
        let minimiser = match trial.measure {
            Measure::Minimum if candidates::is_provable(&self.shape, trial.solutions) => down_to(0),
            Measure::Minimum => Minimiser::with_ample_room(
                trial.basis.clone(),
                &trial.orders,
                &candidate,
                &self.shape,
            ),
            // Any shorter solution rules the candidate out, so the search may stop at the first.
            Measure::LowPar(par) => down_to(par - 1).by_windows(trial.solutions),
            Measure::Descent => {
                let descent = Descent::new(&trial.basis, &candidate);
                return Ok(Stage::Descend(trial, candidate, descent));
            }
        };
        Ok(Stage::Minimise(trial, candidate, minimiser))
    }

    /// Takes `candidate`, whose board `presses` solve too, or goes on to the next.
    fn judge(
        &self,
        mut trial: Trial,
        candidate: Vec<u8>,
        presses: Vec<u8>,
        meter: &mut Meter,
    ) -> Stage {
        let mut par = total(&presses);
        let presses = Pattern::from_valid(self.shape.size(), presses);
        let proved = trial.measure != Measure::Descent;
        if !proved {
            // Only a line that is not the shortest can pass through a win.
            let mut line = presses.to_moves();
            self.board(&candidate).cut_at_win(&mut line);
            par = line.len() as u32;
        }
        let fits = match trial.measure {
            Measure::LowPar(wanted) => par == wanted,
            _ => trial.candidates.accepts(&self.shape, &candidate, par),
        };
        if !fits {
            return Stage::Draw(trial);
        }
        meter.charge(self.replay_cost(par));
        let mut line = presses.to_moves();
        line.truncate(par as usize);
        Stage::Replay(candidate, if proved { Solution::optimal(line) } else { Solution::new(line) })
    }
}

fn total(presses: &[u8]) -> u32 {
    presses.iter().copied().map(u32::from).sum()
}

impl Steps for Box<Deal> {
    type Output = Dealt;

    fn poll(&mut self, meter: &mut Meter) -> Poll<Dealt> {
        match self.spec.step(mem::replace(&mut self.stage, Stage::Ended), meter)? {
            Progress::Continue(stage) => self.stage = stage,
            Progress::Break(level) => return Poll::Ready(Ok(level)),
        }
        Poll::Pending
    }

    /// Never reached: the effort is unlimited.
    fn give_up(&mut self) -> Dealt {
        Err(DealError::NoneFound { candidates: 0 })
    }
}
