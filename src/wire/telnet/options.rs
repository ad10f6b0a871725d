//! Whether one option is on, agreed in a way that cannot loop (RFC 1143).

/// One option, on one side of the connection.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Switch {
    on: bool,
    wanted: bool,
    /// The state that was asked for, while the answer is awaited.
    asked: Option<bool>,
}

impl Switch {
    pub(super) fn is_on(self) -> bool {
        self.on
    }

    pub(super) fn awaits_answer(self) -> bool {
        self.asked.is_some()
    }

    /// The server states its wish. Returns the state to ask the client for, if any.
    ///
    /// Only a new wish is asked for. Asking again after a refusal would never end.
    pub(super) fn want(&mut self, wanted: bool) -> Option<bool> {
        let is_new = std::mem::replace(&mut self.wanted, wanted) != wanted;
        (is_new && self.asked.is_none()).then(|| self.ask())?
    }

    fn ask(&mut self) -> Option<bool> {
        self.asked = (self.on != self.wanted).then_some(self.wanted);
        self.asked
    }

    /// The client proposes or confirms a state. Returns the state to tell it, if any.
    pub(super) fn receive(&mut self, on: bool) -> Option<bool> {
        match self.asked.take() {
            Some(asked) => {
                self.on = on && asked;
                // The wish may have changed while the question was under way.
                (self.wanted != asked).then(|| self.ask())?
            }
            None if on == self.on => None,
            None => {
                self.on = on && self.wanted;
                Some(self.on)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_ends_the_matter() {
        for answer in [true, false] {
            let mut switch = Switch::default();
            assert_eq!(switch.want(true), Some(true));
            assert_eq!(switch.receive(answer), None);
            assert_eq!(switch.receive(answer), None);
            assert_eq!(switch.want(true), None);
            assert_eq!(switch.is_on(), answer);
        }
    }

    #[test]
    fn a_change_of_mind_waits_for_the_answer() {
        let mut switch = Switch::default();
        switch.want(true);
        assert_eq!(switch.want(false), None);
        assert_eq!(switch.receive(true), Some(false));
        assert_eq!(switch.receive(false), None);
        assert!(!switch.is_on());
    }
}
