//! The requests of a server or a designer, which need no game in progress. They stand apart so that
//! the npm package's small modules can leave them out.

#[cfg(any(feature = "layout-text", feature = "layout-xml", feature = "layout-json"))]
pub(super) mod layouts;
mod pack;
pub(super) mod verify;

use alloc::{string::String, vec::Vec};

use serde::Serialize;
use winnable_core::{Date, Effort, LevelNumber, Memory, Seed};

use self::{
    pack::Packing,
    verify::{LastDeal, Proof, Terms, Verifying},
};
use super::{
    fields::{Fields, Json, MaybeJson},
    order::Order,
    reply::{Reply, to_json},
    work::WorkKind,
};
use crate::{AnyError, AnySpec, Code};

requests! {
    Errand:
    "decode" => Decode { code: &'a str }
    "encode" => Encode {
        spec: Json<'a>, seed: Option<Seed>, level: Option<LevelNumber>, plain: Option<bool>, daily: Option<Date>
    }
    "verify" => Verify {
        code: &'a str, moves: Option<Vec<&'a str>>, save: MaybeJson<'a>, referee: Option<Terms>,
        effort: Option<Effort>, memory: Option<Memory>, slice: Option<Effort>
    }
    "pack" => Pack {
        spec: Json<'a>, count: u32, seed: Option<Seed>, level: Option<LevelNumber>, plain: Option<bool>,
        daily: Option<Date>, slice: Option<Effort>
    }
    #[cfg(any(feature = "layout-text", feature = "layout-xml", feature = "layout-json"))]
    "layouts" => Layouts { file: Option<layouts::File> }
}

#[derive(Serialize)]
struct Decoded<'a> {
    code: &'a Code,
    spec: &'a AnySpec,
    seed: Seed,
}

fn decoded(code: &Code) -> String {
    to_json(&Decoded { code, spec: code.spec(), seed: code.seed() })
}

#[derive(Clone, Debug, Default)]
pub(super) struct Desk {
    verifying: Option<Verifying>,
    verified: LastDeal,
    packing: Option<Packing>,
}

impl Desk {
    /// The reply, unless the request is not for the desk.
    pub(super) fn answer(&mut self, fields: &Fields) -> Result<Option<String>, AnyError> {
        let Some(errand) = Errand::read(fields)? else { return Ok(None) };
        match errand {
            Errand::Decode { code } => Ok(Some(decoded(&code.parse()?))),
            Errand::Encode { spec: Json(spec), seed, level, plain, daily } => {
                let order = Order { spec, seed, level, plain: plain == Some(true), daily };
                Ok(Some(decoded(&order.levels()?.code(0)?)))
            }
            Errand::Verify { code, moves, save, referee, effort, memory, slice } => {
                let (proof, referee) = (Proof::read(moves, save.0)?, referee.unwrap_or_default());
                self.verifying =
                    Some(Verifying::new(code.parse()?, proof, referee.into(), effort, memory));
                self.resume(Some(WorkKind::Verify), slice)
            }
            Errand::Pack { spec: Json(spec), count, seed, level, plain, daily, slice } => {
                let order = Order { spec, seed, level, plain: plain == Some(true), daily };
                self.packing = Some(Packing::new(order.levels()?, count)?);
                self.resume(Some(WorkKind::Pack), slice)
            }
            #[cfg(any(feature = "layout-text", feature = "layout-xml", feature = "layout-json"))]
            Errand::Layouts { file } => layouts::list(file).map(|list| Some(to_json(&list))),
        }
    }

    /// Does a slice of the work of that kind, or of any. There is no reply if none is pending.
    pub(super) fn resume(
        &mut self,
        kind: Option<WorkKind>,
        slice: Option<Effort>,
    ) -> Result<Option<String>, AnyError> {
        let slice = slice.unwrap_or(Effort::UNLIMITED);
        let is_wanted = |wanted| kind.is_none_or(|kind| kind == wanted);
        let reply = if let Some(mut work) = self.verifying.take_if(|_| is_wanted(WorkKind::Verify))
        {
            let score = work.run(&mut self.verified, slice)?;
            self.verifying = score.is_none().then_some(work);
            score.map(|score| Reply::Score { score: Some(score) }.write())
        } else if let Some(mut work) = self.packing.take_if(|_| is_wanted(WorkKind::Pack)) {
            let pack = work.run(slice)?;
            self.packing = pack.is_none().then_some(work);
            pack.map(|pack| to_json(&pack))
        } else {
            return Ok(None);
        };
        Ok(Some(reply.unwrap_or_else(|| Reply::Pending { pending: true }.write())))
    }

    pub(super) fn cancel(&mut self, kind: WorkKind) {
        self.verifying.take_if(|_| kind == WorkKind::Verify);
        self.packing.take_if(|_| kind == WorkKind::Pack);
    }
}
